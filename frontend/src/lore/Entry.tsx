import "./Reference.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { OriginBadge } from "../ui/Badge";

interface Props {
  name: string;
  note?: string;
  /** Opens it, as when a search has found little else. */
  open?: boolean;
  children: ComponentChildren;
}

/** A line of a reference, whose body is drawn only once it is opened. */
export function Entry({ name, note, open = false, children }: Props) {
  const [toggled, toggle] = useState<boolean>();
  const shown = toggled ?? open;
  return (
    <details
      class="entry"
      open={shown}
      onToggle={({ currentTarget }) => currentTarget.open !== shown && toggle(currentTarget.open)}
    >
      <summary>
        <strong>{name}</strong> {note && <span class="entry-note">{note}</span>}
      </summary>
      {shown && <div class="stack">{children}</div>}
    </details>
  );
}

export function Provenance({ of }: { of: { origin: Schemas["Origin"]; origin_note?: string } }) {
  return (
    <p class="row wrap tight small aside">
      <OriginBadge origin={of.origin} />
      {of.origin_note}
    </p>
  );
}
