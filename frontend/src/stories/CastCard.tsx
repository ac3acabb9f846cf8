import { t } from "../language";
import "./Stories.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { IconButton } from "../ui/IconButton";

interface Props {
  art: ComponentChildren;
  name: string;
  part: string;
  facts?: [label: string, words: string | undefined][];
  gilded?: boolean;
  /** The address of their history. */
  history?: string;
  /** Names the button, for whoever may open the dialog. */
  action: string | false;
  dialog: (close: () => void) => ComponentChildren;
}

export function CastCard({ art, name, part, facts = [], gilded, history, action, dialog }: Props) {
  const [open, setOpen] = useState(false);
  const known = facts.filter(([, words]) => words);
  return (
    <Card variant={gilded ? "gilded" : undefined} class="cast-card stack tight">
      <div class="row">
        {art}
        <div class="grow">
          <h3>{name}</h3>
          <p class="aside small">{part}</p>
        </div>
        {history && <IconButton icon="hourglass" label={t`The history of ${name}`} href={history} />}
      </div>
      <dl>
        {known.map(([label, words]) => (
          <div key={label}>
            <dt class="rubric">{label}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      {action && (
        <Button variant="quiet" icon="quill" onClick={() => setOpen(true)}>
          {action}
        </Button>
      )}
      {open && dialog(() => setOpen(false))}
    </Card>
  );
}
