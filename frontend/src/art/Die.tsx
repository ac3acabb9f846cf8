import "./Die.css";
import { disc } from "./shapes";

const CENTRE = disc(0, 0, 3);
const FALLING = disc(-7, -7, 2.7) + disc(7, 7, 2.7);
const RISING = disc(-7, 7, 2.7) + disc(7, -7, 2.7);
const SIDES = disc(-7, 0, 2.7) + disc(7, 0, 2.7);
const FACES = [
  disc(0, 0, 4.2),
  RISING,
  RISING + CENTRE,
  RISING + FALLING,
  RISING + FALLING + CENTRE,
  RISING + FALLING + SIDES,
];

export function Die({ face, size = 48, tumble = false }: { face: number; size?: number; tumble?: boolean }) {
  return (
    <svg
      class={tumble ? "die tumbling" : "die"}
      viewBox="-18 -17 36 36"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <rect x="-15.5" y="-13" width="31" height="31" rx="7" fill="var(--gold-deep)" />
      <rect x="-15" y="-15" width="30" height="30" rx="6.5" fill="var(--ivory)" stroke="var(--gold-deep)" />
      <path d={FACES[face - 1]} fill={face === 1 ? "var(--vermilion)" : "var(--sepia)"} />
    </svg>
  );
}
