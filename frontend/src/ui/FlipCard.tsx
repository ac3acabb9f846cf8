import { t } from "../language";
import "./FlipCard.css";
import type { ComponentChildren } from "preact";
import { CardBack } from "../art/CardBack";
import { Card } from "./Card";
import { classes } from "./classes";
import { useBusy } from "./useBusy";

interface Props {
  flipped: boolean;
  onFlip: () => unknown;
  label?: string;
  children: ComponentChildren;
}

export function FlipCard({ flipped, onFlip, label = t`Turn over your fate card`, children }: Props) {
  const [busy, flip] = useBusy(onFlip);
  return (
    <div class={classes("flip-card", flipped && "flipped")}>
      <button
        type="button"
        class="flip-back"
        aria-label={label}
        aria-busy={busy}
        inert={flipped}
        onClick={flip}
      >
        <CardBack />
      </button>
      <div class="flip-face" aria-live="polite">
        <Card variant="gilded" class="stack tight centered">
          {flipped && children}
        </Card>
      </div>
    </div>
  );
}
