import { crescent, spokes, star } from "./shapes";

/** A plum enamel counter, with a gilt moon and star. */
export function DramaPoint({ size = 32 }: { size?: number }) {
  return (
    <svg viewBox="-16 -16 32 32" width={size} height={size} fill="none" aria-hidden="true">
      <circle cy="1" r="14.6" fill="var(--gold-deep)" />
      <circle r="14.2" fill="var(--gold)" stroke="var(--gold-deep)" stroke-width=".8" />
      {spokes(14).map((angle) => (
        <circle key={angle} cy="-12.6" r=".65" fill="var(--gold-deep)" transform={`rotate(${angle})`} />
      ))}
      <circle r="11" fill="var(--murex)" stroke="var(--gold-pale)" stroke-width=".7" />
      <path d="M-9.4 1A9.5 9.5 0 0 1 1-9.4" stroke="var(--rose)" stroke-width="1.5" stroke-linecap="round" />
      <path d={crescent(0, 0, 7)} fill="var(--gold)" />
      <path d={star(3, -3, 4.6)} fill="var(--ivory)" />
    </svg>
  );
}
