const OUTLINE = "M16 28.5C11 23.5 3 19 3 11.5 3 4 12.5 1.5 16 9 19.5 1.5 29 4 29 11.5 29 19 21 23.5 16 28.5Z";

export function Heart({ full = true, size = 32 }: { full?: boolean; size?: number }) {
  return (
    <svg
      viewBox="0 0 32 32"
      width={size}
      height={size}
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      {full ? (
        <>
          <path d={OUTLINE} fill="var(--vermilion)" stroke="var(--gilt)" stroke-width="1.5" />
          <path
            d="M16 27.5C21 22.5 28.3 18.5 28.3 11.5q0-3-2-5C28 16 19 20 16 27.5Z"
            fill="var(--madder)"
            opacity=".6"
          />
          <path d="M6.5 12q0-4 3.5-4.2" fill="none" stroke="var(--ivory)" stroke-width="1.6" opacity=".8" />
        </>
      ) : (
        <path d={OUTLINE} fill="var(--paper-sunk)" stroke="var(--rule-strong)" stroke-width="1.3" />
      )}
    </svg>
  );
}
