import type { ComponentChildren } from "preact";
import { t } from "../language";
import { Card } from "../ui/Card";
import { IconButton } from "../ui/IconButton";

interface Props<Line> {
  lines: Line[];
  /** What to call a line that has no name yet. */
  unnamed: string;
  onChange: (lines: Line[]) => void;
  draw: (line: Line, edit: (changes: Partial<Line>) => void, place: number) => ComponentChildren;
}

/** A card for each line of a list, which can be edited or struck out. */
export function Lines<Line extends { name: string }>({ lines, unnamed, onChange, draw }: Props<Line>) {
  return (
    <>
      {lines.map((line, place) => (
        <Card key={place} class="stack tight">
          <div class="row">
            <h3 class="grow">{line.name || unnamed}</h3>
            <IconButton
              icon="trash"
              label={t`Strike out ${line.name || unnamed}`}
              onClick={() => onChange(lines.filter((_, other) => other !== place))}
            />
          </div>
          {draw(
            line,
            (changes) =>
              onChange(lines.map((each, other) => (other === place ? { ...each, ...changes } : each))),
            place,
          )}
        </Card>
      ))}
    </>
  );
}
