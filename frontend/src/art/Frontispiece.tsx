import { useId } from "preact/hooks";
import { t } from "../language";
import { crescent, disc, star } from "./shapes";

type Spot = [x: number, y: number, size: number];

const ARCH = "M44 288V136C44 66 104 30 170 16c66 14 126 50 126 120v152Z";
const STARS: Spot[] = [
  [170, 40, 5],
  [132, 56, 2.5],
  [92, 92, 4],
  [68, 140, 2.5],
  [116, 118, 2],
  [204, 52, 2],
  [272, 132, 3.5],
  [250, 152, 2],
  [140, 86, 1.5],
  [92, 156, 1.5],
  [214, 122, 1.5],
];
const FAR_FIRS: Spot[] = [
  [54, 226, 46],
  [74, 226, 36],
  [92, 226, 44],
  [109, 226, 30],
  [234, 226, 32],
  [250, 226, 46],
  [268, 226, 38],
  [286, 226, 52],
];
const NEAR_FIRS: Spot[] = [
  [50, 290, 128],
  [82, 292, 84],
  [110, 296, 52],
  [290, 290, 136],
  [258, 292, 78],
  [234, 296, 46],
];
const FIREFLIES: Spot[] = [
  [104, 238, 1.3],
  [124, 254, 1],
  [76, 250, 1],
  [222, 240, 1.3],
  [242, 228, 1],
  [268, 258, 1.2],
  [210, 264, 0.9],
];
const VINE_LEAVES: Spot[] = [
  [27, 270, -60],
  [25, 250, 20],
  [22, 228, -55],
  [26, 206, 25],
  [29, 184, -50],
  [25, 162, 15],
  [23, 138, -45],
  [28, 116, 20],
  [36, 96, -30],
  [46, 78, 0],
  [61, 61, -10],
  [79, 47, 15],
  [100, 33, 15],
];

function fir([x, y, height]: Spot) {
  const outline =
    "0-10q1 2.2 1.4 2.8l-.7-.1q.7 1.7 1.5 2.6l-.9-.1q.8 1.7 1.7 2.7l-2.7.2V0h-.6v-1.9l-2.7-.2q.9-1 1.7-2.7l-.9.1q.8-.9 1.5-2.6l-.7.1Q-1-7.8 0-10Z";
  return <path key={x} d={`M${outline}`} transform={`translate(${x} ${y}) scale(${height / 10})`} />;
}

function Keep() {
  return (
    <>
      <path
        d="M124 216v-58h18v18h5v-5h5v5h4v-54l-4-5v-9h36v9l-4 5v54h4v-5h5v5h5v-30h19v70Z"
        fill="var(--ivory)"
      />
      <path
        d="M176 108h12v9l-4 5v54h-8ZM136 158h6v58h-6ZM210 146h7v70h-7ZM142 176h5v40h-5Z"
        fill="var(--woad)"
        opacity=".3"
      />
      <path
        d="M148 109q16-16 22-39 6 23 22 39ZM120 159q10-12 13-29 3 17 13 29ZM194 147q10-13 13.5-31 3.5 18 13.5 31Z"
        fill="var(--vermilion)"
      />
      <path
        d="M170 70q6 23 22 39h-16ZM133 130q3 17 13 29h-10ZM207.5 116q3.5 18 13.5 31h-11Z"
        fill="var(--madder)"
      />
      <path d="M169.5 72V54q6-1 9 2t9 1q-4 6-9 5t-8 0v10Z" fill="var(--gold)" />
      <path
        d="M166 140v-8q4-8 8 0v8ZM167 162v-6q3-6 6 0v6ZM129 178v-6q3-6 6 0v6ZM203 168v-6q3-6 6 0v6ZM203 192v-6q3-6 6 0v6ZM161 213v-15q9-17 18 0v15Z"
        fill="var(--gold)"
        stroke="var(--sepia)"
        stroke-width="1.2"
      />
      <path d="M153 117h34M150 186h6M184 192h7M128 196h6M160 169h5" stroke="var(--gold-deep)" opacity=".5" />
    </>
  );
}

function Vine() {
  return (
    <>
      <path
        d="M36 292C14 262 28 250 22 228s12-34 5-58S22 104 46 78s44-40 74-54c10-5 6-15-1-12q-4 3 0 6"
        fill="none"
        stroke="var(--gilt)"
        stroke-width="1.4"
        stroke-linecap="round"
      />
      {VINE_LEAVES.map(([x, y, angle], index) => (
        <g key={y} transform={`translate(${x} ${y}) rotate(${angle})`}>
          <path d="M0 0Q-8-9 0-19 7-9 0 0Z" fill={index % 2 ? "var(--gilt)" : "var(--good)"} />
          {index % 2 === 1 && <circle cx="-11" cy="-1" r="2.4" fill="var(--vermilion)" />}
        </g>
      ))}
    </>
  );
}

export function Frontispiece({ width = 340 }: { width?: number }) {
  const id = useId();
  return (
    <svg viewBox="0 0 340 298" width={width} role="img" aria-label={t`A moonlit keep above a forest`}>
      <linearGradient id={`${id}-sky`} x2="0" y2="1">
        <stop stop-color="var(--midnight)" />
        <stop offset=".4" stop-color="var(--lapis)" />
        <stop offset=".8" stop-color="var(--woad)" />
      </linearGradient>
      <clipPath id={`${id}-arch`}>
        <path d={ARCH} />
      </clipPath>
      <g clip-path={`url(#${id}-arch)`}>
        <path d={ARCH} fill={`url(#${id}-sky)`} />
        {[22, 31, 42].map((r) => (
          <circle key={r} cx="234" cy="92" r={r} fill="var(--ivory)" opacity=".05" />
        ))}
        <path
          d={crescent(234, 92, 15) + STARS.map((spot) => star(...spot)).join("")}
          fill="var(--gold-pale)"
        />
        <g fill="var(--lapis)">
          <path d="M40 214q50-20 130 0 70-22 130-2v60H40Z" />
          {FAR_FIRS.map(fir)}
        </g>
        <Keep />
        <path d="M40 248q50-8 78-32 52-9 104 0 28 24 78 32v44H40Z" fill="var(--verdigris)" />
        <path d="M40 258q70-14 130 6 60-22 130-8v36H40Z" fill="var(--midnight)" opacity=".35" />
        <path
          d="M162 212c-20 18 30 22 8 38s-40 20-34 40h52c-20-18 22-26 14-44s-36-20-24-34Z"
          fill="var(--gold-pale)"
        />
        <g fill="var(--midnight)">
          {NEAR_FIRS.map(fir)}
          <path d="M40 262q56 2 96 28H40ZM300 260q-56 4-96 30h96Z" />
        </g>
        <path
          d={FIREFLIES.map((spot) => disc(...spot)).join("")}
          fill="var(--gold-pale)"
          stroke="var(--gold)"
          stroke-opacity=".25"
          stroke-width="4"
        />
      </g>
      <g fill="none">
        <path d={ARCH} stroke="var(--gold-deep)" stroke-width="9" />
        <path d={ARCH} stroke="var(--gold)" stroke-width="7" />
        <path
          d={ARCH}
          stroke="var(--gold-deep)"
          stroke-width="2"
          stroke-dasharray="0 7"
          stroke-linecap="round"
        />
      </g>
      <Vine />
      <g transform="matrix(-1 0 0 1 340 0)">
        <Vine />
      </g>
      <path d={star(170, 15, 14)} fill="var(--gold-pale)" stroke="var(--gold-deep)" />
    </svg>
  );
}
