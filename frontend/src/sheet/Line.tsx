import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";

interface Props {
  title: string;
  note?: string;
  /** Badges, under the note. */
  marks?: ComponentChildren;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

/** A row of a `sheet-lines` list, which opens something. */
export function Line({ title, note, marks, disabled, onClick, children }: Props) {
  return (
    <li>
      <button type="button" class="sheet-line row tight" disabled={disabled} onClick={onClick}>
        <span class="grow">
          <strong>{title}</strong> {note && <span class="sheet-line-note small muted">{note}</span>}
          <span class="sheet-line-marks row tight wrap">{marks}</span>
        </span>
        {children}
        {!disabled && <Icon name="chevron" size={18} />}
      </button>
    </li>
  );
}
