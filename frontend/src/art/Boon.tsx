import { star } from "./shapes";

export function Boon({ size = 32 }: { size?: number }) {
  return (
    <svg viewBox="-16 -16 32 32" width={size} height={size} fill="none" aria-hidden="true">
      <circle cy="1" r="14.5" fill="var(--gold-deep)" />
      <circle r="14" fill="var(--gold)" stroke="var(--gold-deep)" />
      <path
        d="M-12 3A12.4 12.4 0 0 1 3-12"
        stroke="var(--gold-pale)"
        stroke-width="1.4"
        stroke-linecap="round"
      />
      <circle r="10.5" stroke="var(--gold-deep)" stroke-width=".7" />
      <path d={star(0, 0, 7)} transform="rotate(45)" fill="var(--gold-deep)" />
      <path d={star(0, 0, 9.5)} fill="var(--ivory)" stroke="var(--gold-deep)" stroke-width=".7" />
    </svg>
  );
}
