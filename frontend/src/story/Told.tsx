import "./Record.css";
import type { ComponentChildren } from "preact";
import type { Row } from "../api/types";
import { shortNameOf } from "./cast";

/** Something that a player wrote. */
export function Told({ passage, children }: { passage: Row<"passages">; children?: ComponentChildren }) {
  return (
    <figure class="telling">
      <blockquote class="as-written">{passage.text}</blockquote>
      <figcaption class="row tight spread">
        <span class="rubric">{shortNameOf(passage.seat)}</span>
        {children}
      </figcaption>
    </figure>
  );
}
