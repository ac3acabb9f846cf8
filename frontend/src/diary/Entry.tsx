import type { ComponentChildren } from "preact";
import { Likeness } from "../art/Likeness";
import { find, narrating } from "../campaign/state";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { IconButton } from "../ui/IconButton";
import { type Line, mayRedraw, type Person, sentence, touches } from "./cast";

interface Props {
  person: Person;
  lines: Line[];
  onEdit: (line: Line) => void;
  children?: ComponentChildren;
}

/** Somebody, and in words every line that touches them. */
export function Entry({ person, lines, onEdit, children }: Props) {
  return (
    <div class="diary-entry stack tight">
      <div class="row tight">
        <Likeness of={person.sitter} size={40} />
        <div class="grow">
          <strong>{person.name}</strong> {person.secret && <Badge tone="gilt">{t`Secret`}</Badge>}
          {person.about && <p class="aside small">{person.about}</p>}
        </div>
        {children}
      </div>
      {lines.some((line) => touches(line, person.id)) && (
        <ul aria-label={t`Lines of ${person.name}`}>
          {lines
            .filter((line) => touches(line, person.id))
            .map((line) => (
              <li key={line.id} class="row tight">
                <p class="grow small">
                  {sentence(line)} <Secrecy line={line} />
                </p>
                {mayRedraw(line) && (
                  <IconButton icon="quill" label={t`Edit: ${sentence(line)}`} onClick={() => onEdit(line)} />
                )}
              </li>
            ))}
        </ul>
      )}
    </div>
  );
}

export function Secrecy({ line }: { line: Line }) {
  const told = find("seats", line.told_to)?.name;
  if (line.withheld && (line.audience === "table" || told))
    return <Badge tone="gilt">{t`Secret for now`}</Badge>;
  if (line.audience === "table") return null;
  return <Badge tone="gilt">{told && narrating.value ? t`Only ${told} knows` : t`Secret`}</Badge>;
}
