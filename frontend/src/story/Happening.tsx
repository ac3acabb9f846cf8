import "./Rolls.css";
import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";

interface Props {
  art: ComponentChildren;
  tone?: "helps" | "hinders";
  children: ComponentChildren;
}

/** One line of what went on in a chapter. */
export function Happening({ art, tone, children }: Props) {
  return (
    <p class={classes("happening", tone)}>
      <span class="happening-art">{art}</span>
      <span class="grow">{children}</span>
    </p>
  );
}
