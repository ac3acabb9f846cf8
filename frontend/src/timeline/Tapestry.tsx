import { t } from "../language";
import "./Tapestry.css";
import { type Knot, type Lane, lanesOf, runsOf, spaced } from "./lanes";
import { type SignKind, Stitched } from "./Sign";
import type { Session, Thread } from "./sessions";

const WIDTH = 330;
const MARGIN = 8;
const HEAD = 34;
const HEIGHTS = { story: 42, friend: 38, foe: 58 };
const NAME_HEIGHTS = { story: -13, friend: -11, foe: -30 };
const ROOMY = 24;
const LONGEST_NAME = 42;

interface Props {
  threads: Thread[];
  sessions: Session[];
  /** The sessions that are told in words below, if that is not all of them. */
  lit?: Session[];
  onPick?: (session: Session) => void;
}

/** Sessions run from left to right, and each thread has a lane. */
export function Tapestry({ threads, sessions, lit, onPick }: Props) {
  const step = (WIDTH - 2 * MARGIN) / sessions.length;
  const x = (column: number) => MARGIN + (column + 0.5) * step;
  let height = HEAD;
  const lanes = lanesOf(threads, sessions).map((lane) => {
    height += HEIGHTS[lane.look];
    return { lane, foot: height - 10 };
  });
  const every = [1, 2, 5, 10, 25, 50, 100].find((each) => each * step >= 28) ?? 500;
  const numbered = [...sessions.entries()].filter(([, { number }]) => number % every === 0);

  function pick({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const session = sessions[Math.floor((((clientX - left) / width) * WIDTH - MARGIN) / step)];
    if (session) onPick?.(session);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the slider under it does the same
    <svg
      class="tapestry"
      viewBox={`0 0 ${WIDTH} ${height + 4}`}
      role="img"
      aria-label={t`The sessions, drawn as threads. The list below tells the same in words.`}
      onClick={pick}
    >
      {lit?.[0] && (
        <rect
          class="lit"
          x={x(sessions.indexOf(lit[0]) - 0.5)}
          y={HEAD - 6}
          width={lit.length * step}
          height={height - HEAD + 8}
          rx="3"
        />
      )}
      <path class="rail" d={`M0 15H${WIDTH}`} />
      {numbered.map(([column, { number }]) => (
        <g key={number} transform={`translate(${x(column)} 15)`}>
          <path class="warp" d={`M0 12V${height - 13}`} />
          <circle class="medal" r="12.5" />
          {number === 0 ? (
            <Stitched kind="improves" scale={0.8} />
          ) : (
            <text class="numeral" y="4.2" font-size={number > 99 ? 11 : 13}>
              {number}
            </text>
          )}
        </g>
      ))}
      {lanes.map(({ lane, foot }) => (
        <g key={lane.thread.id} class={lane.look} transform={`translate(0 ${foot})`}>
          <Weft lane={lane} x={x} step={step} />
          <Name lane={lane} start={x((lane.knots[0]?.column ?? 0) - 0.5)} />
        </g>
      ))}
    </svg>
  );
}

/** It stands over the start of its thread, or as near as leaves it room. */
function Name({ lane: { thread, look }, start }: { lane: Lane; start: number }) {
  const letters = [...thread.name];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : thread.name;
  const note = thread.secret ? ` ${t`secret`}` : "";
  const fits = start + (name + note).length * 7 < WIDTH - MARGIN;
  return (
    <text
      class="name"
      x={fits ? start + 2 : WIDTH - MARGIN}
      y={NAME_HEIGHTS[look]}
      text-anchor={fits ? "start" : "end"}
    >
      {name}
      <tspan>{note}</tspan>
    </text>
  );
}

function Weft({
  lane: { look, knots },
  x,
  step,
}: {
  lane: Lane;
  x: (column: number) => number;
  step: number;
}) {
  const roomy = step >= ROOMY;
  const span = (run: Knot[], beyond: number) =>
    `M${x((run[0]?.column ?? 0) - beyond)} 0H${x((run.at(-1)?.column ?? 0) + beyond)}`;
  const marked = (kind: SignKind, among = knots) =>
    spaced(
      among.filter(({ there, turns }) => (kind === "there" ? there : turns.includes(kind))),
      9 / step,
    ).map(({ column }) => <Stitched key={column} kind={kind} x={x(column)} scale={roomy ? 1 : 0.65} />);
  const lasting = knots.filter(({ turns }) => turns.at(-1) !== "rises");
  return (
    <>
      {look === "friend" && <path class="loose" d={span(knots, 0)} />}
      {runsOf(knots).map((run) =>
        look === "foe" ? (
          <path key={run[0]?.column} class="hill" d={hill(run, x)} />
        ) : (
          <path key={run[0]?.column} class="cord" d={span(run, 0.4)} />
        ),
      )}
      {roomy &&
        look === "friend" &&
        marked(
          "begins",
          knots.filter(({ there }) => !there),
        )}
      {roomy && look === "friend" && marked("there")}
      {roomy &&
        knots.map((knot) => <Chapters key={knot.column} knot={knot} at={x(knot.column)} step={step} />)}
      {marked("improves")}
      {marked("falls", lasting)}
      {look === "story"
        ? knots
            .filter(({ turns }) => turns.includes("ends"))
            .map(({ column }) => (
              <Stitched key={column} kind="ends" x={x(column + 0.43)} scale={roomy ? 1 : 0.65} />
            ))
        : marked("ends", lasting)}
    </>
  );
}

function Chapters({ knot, at, step }: { knot: Knot; at: number; step: number }) {
  const count = knot.turns.filter((kind) => kind === "chapter").length;
  const gap = Math.min(11, (step * 0.7) / count);
  return Array.from({ length: count }, (_, index) => (
    <Stitched
      key={index}
      kind="chapter"
      x={at + (index - (count - 1) / 2) * gap}
      scale={Math.min(1, gap / 8)}
    />
  ));
}

/** A ridge that stands as high, in each session, as the foe had risen. */
function hill(run: Knot[], x: (column: number) => number) {
  const [first, last] = [run[0]?.column ?? 0, run.at(-1)?.column ?? 0];
  const top = (knot?: Knot) => -4 - (knot?.menace ?? 0) * 1.8;
  const [opening, closing] = [run[0], run.at(-1)];
  // One that is still at large is cut off where it stands, so as not to seem to have fallen.
  const fell = closing?.turns.some((kind) => kind === "falls" || kind === "ends");
  const rose = opening?.turns.some((kind) => kind === "rises" || kind === "begins");
  const points = [
    ...run.map((knot) => [x(knot.column), top(knot)] as const),
    [x(last + 0.5), fell ? 0 : top(closing)] as const,
  ];
  let [fromX, fromY] = [x(first - 0.5), rose ? 0 : top(opening)];
  const start = `M${fromX} 0V${fromY}`;
  const slopes = points.map(([toX, toY]) => {
    const half = (fromX + toX) / 2;
    const slope = `C${half} ${fromY} ${half} ${toY} ${toX} ${toY}`;
    [fromX, fromY] = [toX, toY];
    return slope;
  });
  return `${start}${slopes.join("")}V0Z`;
}
