export function ExperienceMark({ full = true, size = 32 }: { full?: boolean; size?: number }) {
  return (
    <svg
      viewBox="0 0 32 32"
      width={size}
      height={size}
      stroke-width="1.3"
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path
        d="M8 24C1 12 14 4 28 4c0 14-8 27-20 20Zm0 0-4 4.5"
        fill={full ? "var(--accent)" : "var(--paper-sunk)"}
        stroke={full ? "var(--accent)" : "var(--rule-strong)"}
      />
      <path
        d="M9 23 23 9M12 13.5V20h6.5M17 10.5V15h4.5"
        fill="none"
        stroke={full ? "var(--accent-soft)" : "var(--rule)"}
      />
    </svg>
  );
}
