import { disc, star } from "./shapes";

export function Flourish({ width = 200 }: { width?: number }) {
  return (
    <svg viewBox="-100 -12 200 24" width={width} fill="var(--gilt)" aria-hidden="true">
      <path d={star(0, 0, 9)} />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path
            d="M92 0C70-3 58 5 44 2S24-9 17-4c-5 5 2 10 6 6q2-3-2-4"
            fill="none"
            stroke="var(--gilt)"
            stroke-linecap="round"
          />
          <path
            d={`M38 0q3-9 13-8-3 8-13 8ZM48 3q7-1 13 6-9 2-13-6ZM62 1q4-7 12-6-4 6-12 6Z${disc(97, 0, 1.4)}`}
          />
        </g>
      ))}
    </svg>
  );
}
