import { Emblem } from "./Emblem";
import { disc, spokes, star } from "./shapes";

const CORNERS = ["1 1", "-1 1", "1 -1", "-1 -1"];

export function CardBack() {
  return (
    <svg viewBox="-100 -140 200 280" fill="var(--gold)" aria-hidden="true">
      <rect x="-100" y="-140" width="200" height="280" rx="12" fill="var(--lapis)" />
      <g fill="none" stroke="var(--gold)">
        <rect x="-92" y="-132" width="184" height="264" rx="7" stroke-width="2" />
        <rect x="-87" y="-127" width="174" height="254" rx="4" stroke-width=".6" />
        <circle r="68" stroke-width="1.6" pathLength="64" stroke-dasharray="0 1" stroke-linecap="round" />
        <circle r="73" stroke-width=".6" />
      </g>
      {spokes(24).map((angle, index) => (
        <path
          key={angle}
          d={index % 2 ? "M-1.5 41 0 54l1.5-13Z" : "M-3 41 0 64l3-23Z"}
          transform={`rotate(${angle})`}
        />
      ))}
      {CORNERS.map((corner) => (
        <g key={corner} transform={`scale(${corner})`}>
          <path
            d="M0 80C14 82 18 112 42 114c20 1 22-24 7-25-10 0-10 13-2 13M79 52C66 70 82 82 72 98"
            fill="none"
            stroke="var(--gold)"
            stroke-linecap="round"
          />
          <path
            d={`M15 93q0 12-7 17-3-10 7-17ZM19 98q3-12 13-13 0 10-13 13ZM74 76q-11-2-14-11 12 0 14 11ZM75 87q-10 2-15-5 10-3 15 5Z${star(73, 113, 9)}${disc(47, 102, 2.2)}${star(0, 116, 6)}`}
          />
        </g>
      ))}
      <g transform="translate(-38 -38)">
        <Emblem of="fate" size={76} />
      </g>
    </svg>
  );
}
