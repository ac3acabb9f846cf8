import type { Schemas } from "../api/types";
import { disc, star } from "../art/shapes";

export type SignKind = Schemas["TurnKind"] | "there";

const SIGNS: Record<SignKind, string> = {
  there: disc(0, 0, 4),
  begins: disc(0, 0, 3.6),
  improves: star(0, 0, 9),
  chapter: "M0-5 4 0 0 5-4 0Z",
  rises: "M0-6Q1 1 6 5H-6Q-1 1 0-6Z",
  falls: "M-5-3-3-5 0-2 3-5 5-3 2 0 5 3 3 5 0 2-3 5-5 3-2 0Z",
  ends: "M-4-4h8v8h-8Z",
};

export function Stitched({
  kind,
  x = 0,
  y = 0,
  scale = 1,
}: {
  kind: SignKind;
  x?: number;
  y?: number;
  scale?: number;
}) {
  return <path class={`sign ${kind}`} d={SIGNS[kind]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

export function Sign({ kind }: { kind: SignKind }) {
  return (
    <svg viewBox="-9 -9 18 18" width="18" height="18" aria-hidden="true">
      <Stitched kind={kind} />
    </svg>
  );
}
