import { disc, star } from "./shapes";

const ICONS = {
  home: "M5 21 6.5 10 5 8V3.5h3.5V6h2V3.5h3V6h2V3.5H19V8l-1.5 2L19 21ZM10 21v-4.5a2 2 0 0 1 4 0V21",
  sheet:
    "M7 17V6a2.5 2.5 0 0 0-5 0v2h5M4.5 3.5H16A2.5 2.5 0 0 1 18.5 6v10M7 17v1a2.25 2.5 0 0 0 4.5 0v-2H22v2a2.5 2.5 0 0 1-2.5 2.5H9.3M10.5 8H15M10.5 12H15",
  moves: `M7.5 3.5h9a4 4 0 0 1 4 4v9a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-9a4 4 0 0 1 4-4Z${disc(8.3, 15.7, 0.6)}${disc(12, 12, 0.6)}${disc(15.7, 8.3, 0.6)}`,
  table: "M12 2.5c3.5 4 2 6 0 6s-3.5-2 0-6ZM9.5 18v-6.5h5V18M4 18h14a2 2 0 1 1 2-2M6 18q1 3.5 6 3.5t6-3.5",
  desk: "M2.5 12h19M4.5 12v9M19.5 12v9M4.5 17h15M11 14.5h2M6 12V7l6 1.5L18 7v5M12 8.5V12M8.5 4 12 5.5 15.5 4",
  journal: "M12 6.5Q8 3.5 2.5 5v13.5Q8 17 12 20q4-3 9.5-1.5V5Q16 3.5 12 6.5V20",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M4.5 13q3 2 5 5.5Q13 10 19.5 5.5",
  chevron: "M9.5 5.5 16 12l-6.5 6.5",
  back: "M14.5 5.5 8 12l6.5 6.5",
  up: "M5.5 14.5 12 8l6.5 6.5",
  down: "M5.5 9.5 12 16l6.5-6.5",
  quill: "M3.5 21Q8 12 15 8M6.5 16C6 8 13 3 21 3q-1 5-4 8l-2.5.5 1 1.5Q12 16.5 6.5 16Z",
  qr: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2.5v3H20v3M20 14h.01M14 20h2",
  person: `${disc(12, 7.5, 4)}M4.5 20.5q1-6 7.5-6t7.5 6Z`,
  info: `${disc(12, 12, 9)}M10.5 11H12v5.5M10.3 16.5h3.4M12 7.5v.01`,
  search: `${disc(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  sword: "M7.5 13.5 16.5 4l4-.5-.5 4-9.5 9M5 12q2 5 7 7M8 16l-4.5 4.5",
  shield: "M12 3q3.5 2.5 8 2.5 .5 11-8 15.5Q3.5 16.5 4 5.5 8.5 5.5 12 3ZM12 3v18",
  scales: "M12 3.5v17M8 20.5h8M5 7.5q7-3 14 0M5 7.5 2 14q3 3.5 6 0ZM19 7.5 16 14q3 3.5 6 0Z",
  sparkle: star(10, 13.5, 8) + star(19, 5, 2.8),
  gateway: `M3 21h18M5.5 21V11Q6 5 12 2.5 18 5 18.5 11v10${star(12, 13, 3.5)}`,
  pause: `${disc(12, 12, 9)}M9.7 8.5v7M14.3 8.5v7`,
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5Z",
  clock: `${disc(12, 12, 9)}M12 6.5V12l3.5 2`,
  bandage: "M4.5 14.5l10-10a3.5 3.5 0 0 1 5 5l-10 10a3.5 3.5 0 0 1-5-5ZM7.5 11.5l5 5M11.5 7.5l5 5M12 12v.01",
  parted: "M13 3l-3 6 4 5-3 7M7 12H2.5L5 9.5M2.5 12 5 14.5M17 12h4.5L19 9.5M21.5 12 19 14.5",
  signpost: "M12 21v-5M12 11V9M12 4V2.5M8 21h8M7 4h11l2.5 2.5L18 9H7ZM17 11H6l-2.5 2.5L6 16h11Z",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 8 9 10 9 18M16.5 3c0 8-9 10-9 18",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.5-1.5",
  eye: `M2.5 12Q12 0 21.5 12 12 24 2.5 12Z${disc(12, 12, 2.8)}`,
  picture: `M3.5 4.5h17v15h-17ZM3.5 17l5.5-6 5 5.5 2.5-2.5 4 4${disc(15.5, 9, 1.4)}`,
  chest: "M3.5 19.5V10q0-5 5-5h7q5 0 5 5v9.5ZM3.5 11.5H10M14 11.5h6.5M10 9.5h4v5h-4Z",
  trash: "M4 7h16M9 7q0-3.5 3-3.5T15 7M6 7l1.2 13.5h9.6L18 7M10.2 11v6M13.8 11v6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name, size = 22 }: { name: IconName; size?: number }) {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      stroke-width="1.6"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
