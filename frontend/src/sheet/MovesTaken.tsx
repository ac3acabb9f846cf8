import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { t } from "../language";
import { Rule, ruleOf } from "../moves/Rule";
import { Badge } from "../ui/Badge";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Section";
import { Line } from "./Line";

export function MovesTaken({ character: { moves, advanced_moves } }: { character: Character }) {
  const [reading, read] = useState<{ key: string; name: string }>();
  const taken = [...new Set([...moves, ...advanced_moves])].flatMap((move) => ruleOf(move) ?? []);
  if (taken.length === 0) return null;
  return (
    <Section title={t`Moves taken`}>
      <ul class="list sheet-lines">
        {taken.map((move) => (
          <Line key={move.key} title={move.name} note={move.text} onClick={() => read(move)}>
            {advanced_moves.includes(move.key) && <Badge tone="gilt">{t`Advanced`}</Badge>}
          </Line>
        ))}
      </ul>
      {reading && (
        <Dialog title={reading.name} onClose={() => read(undefined)}>
          <Rule move={reading.key} />
        </Dialog>
      )}
    </Section>
  );
}
