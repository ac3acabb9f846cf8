import { BOOK, DEVICES, type Device } from "./devices";

interface Props {
  of?: string | null;
  among?: Record<string, Device>;
  size?: number;
}

/** `of` is a storybook's key, "npc" or "band". Any other, such as a homebrew storybook, gets an open book. */
export function Emblem({ of, among = DEVICES, size = 56 }: Props) {
  const device = of && Object.hasOwn(among, of) ? (among[of] ?? BOOK) : BOOK;
  const field = `var(--${device.field})`;
  return (
    <svg
      class="emblem"
      viewBox="-32 -32 64 64"
      width={size}
      height={size}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <circle r="31.3" fill="var(--gold)" stroke="var(--gold-deep)" />
      <circle r="28.8" stroke="var(--gold-deep)" stroke-width="1.4" pathLength="36" stroke-dasharray="0 1" />
      <circle r="26" fill={field} stroke="var(--gold-pale)" />
      <path d={device.stems} stroke="var(--gold)" stroke-width="1.7" />
      <path d={device.ivory} fill="var(--ivory)" />
      <path d={device.gold} fill="var(--gold)" />
      <path d={device.engraving} stroke={field} stroke-width="1.2" />
    </svg>
  );
}
