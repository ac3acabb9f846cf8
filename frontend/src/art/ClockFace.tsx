import { t } from "../language";
import "./ClockFace.css";
import { crescent, disc, spokes, star } from "./shapes";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
export const MIDNIGHT = NUMERALS.length;
const DIAL = 41;
const SKY = 26;
/** Two stars come out in each hour of the sky: their turn from its start, distance and size. */
const STARS = [
  [9, 21, 1.7],
  [21, 14, 1.1],
  [20, 22, 1.2],
  [11, 16, 1.5],
] as const;

export function numeral(hour: number) {
  return NUMERALS[hour - 1] ?? "";
}

export function hourInWords(hour: number) {
  if (hour === 0) return t`not begun`;
  return hour === MIDNIGHT ? t`midnight` : t`${hour} o'clock`;
}

interface Props {
  /** From 0, before it has begun, to 12. */
  hour: number;
  /** The hours at which something happens. Each is a jewel in the rim. */
  events?: readonly { hour: number; waits?: boolean }[];
  size?: number;
}

/** Night falls across the dial behind the hand, an hour at a time. */
export function ClockFace({ hour, events = [], size = 120 }: Props) {
  const struck = hour === MIDNIGHT;
  return (
    <svg
      class="clock-face"
      viewBox="-52 -52 104 104"
      width={size}
      height={size}
      role="img"
      aria-label={hourInWords(hour)}
    >
      <circle cy="1.2" r="48.5" fill="var(--gold-deep)" />
      <circle r="48" fill="var(--gold)" stroke="var(--gold-deep)" />
      <path d="M-45 10A46 46 0 0 1 10-45" fill="none" stroke="var(--gold-pale)" stroke-width="1.4" />
      <circle r={DIAL} fill="var(--ivory)" stroke="var(--gold-deep)" />
      {spokes(MIDNIGHT).map((angle, index) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <circle cy="-44.5" r=".9" fill="var(--gold-deep)" />
          <path d={`M0-6V-${SKY}`} stroke="var(--gold)" stroke-width=".5" />
          <g class="clock-night" opacity={index < hour ? 1 : 0}>
            <path
              d={`M0 0V-${SKY}A${SKY} ${SKY} 0 0 1 ${at(30, SKY).join(" ")}Z`}
              fill={struck ? "var(--madder)" : `var(--${index % 2 ? "midnight" : "lapis"})`}
            />
            {size >= 80 &&
              STARS.slice((index % 2) * 2, (index % 2) * 2 + 2).map(([turn, distance, radius]) => (
                <path key={turn} d={star(...at(turn, distance), radius)} fill="var(--gold-pale)" />
              ))}
          </g>
        </g>
      ))}
      <circle r={SKY} fill="none" stroke="var(--gold-deep)" stroke-width=".8" />
      {NUMERALS.map((name, index) => {
        const angle = (index + 1) * 30;
        const [x, y] = at(angle, 33.5);
        const ink = index + 1 === hour ? "var(--vermilion)" : "var(--sepia)";
        return size < 80 ? (
          <path key={name} d={disc(x, y, index % 3 === 2 ? 3 : 1.8)} fill={ink} />
        ) : (
          <text key={name} x={x} y={y} dy=".33em" fill={ink} font-size={name.length > 2 ? 7.5 : 8.5}>
            {name}
          </text>
        );
      })}
      {events.map((event) => (
        <g key={event.hour} transform={`rotate(${event.hour * 30}) translate(0 -45.5)`}>
          <path
            d={event.waits ? "M-4.2-4.2h8.4v8.4h-8.4Z" : "M0-6 4.6 0 0 6-4.6 0Z"}
            fill={`var(--${event.hour <= hour ? "sepia" : event.waits ? "woad" : "vermilion"})`}
            stroke="var(--gold-pale)"
            stroke-linejoin="round"
          />
        </g>
      ))}
      <g class="clock-hand" style={{ rotate: `${hour * 30}deg` }}>
        <path
          d="M0-29.5Q1-23 4-20.5 1-19.5 1-16.5L1.7 0 3 9 0 7.5-3 9-1.7 0-1-16.5Q-1-19.5-4-20.5-1-23 0-29.5Z"
          fill="var(--gold)"
          stroke="var(--sepia)"
          stroke-width=".7"
          stroke-linejoin="round"
        />
      </g>
      <circle r="5.5" fill="var(--midnight)" stroke="var(--gold)" stroke-width="1.2" />
      <path d={struck ? disc(0, 0, 3.2) : crescent(0, 0, 3.2)} fill="var(--gold-pale)" />
    </svg>
  );
}

/** The point so many degrees clockwise from midnight, and so far from the centre. */
function at(degrees: number, distance: number): [number, number] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.sin(radians) * distance, -Math.cos(radians) * distance];
}
