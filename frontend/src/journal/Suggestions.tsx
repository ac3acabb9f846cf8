import "./kinds.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { labelOf } from "./kinds";
import type { Mention } from "./reading";

interface Props {
  id: string;
  things: Mention[];
  active: number;
  onPick: (thing: Mention) => void;
}

export function Suggestions({ id, things, active, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={list} id={id} class="link-suggestions" role="listbox" aria-label={t`Link to`}>
      {things.map((thing, index) => (
        <button
          key={thing.id}
          id={`${id}-${index}`}
          type="button"
          role="option"
          class="row tight"
          tabIndex={-1}
          aria-selected={index === active}
          // The text keeps the focus, and so a phone keeps its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(thing)}
        >
          <span class="link-name grow">{thing.name}</span>{" "}
          <span class="journal-kind aside small">{labelOf(thing)}</span>
        </button>
      ))}
    </div>
  );
}
