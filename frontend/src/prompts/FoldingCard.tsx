import "./Prompts.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Card } from "../ui/Card";
import { classes } from "../ui/classes";

interface Props {
  title: string;
  /** Whose move it is, and against whom. */
  about?: string;
  startsFolded?: boolean;
  /** What stays in view while it is folded. */
  glimpse?: ComponentChildren;
  children: ComponentChildren;
}

export function FoldingCard({ title, about, startsFolded = false, glimpse, children }: Props) {
  const id = useId();
  const [folded, setFolded] = useState(startsFolded);
  return (
    <section aria-labelledby={id}>
      <Card variant="prompt" class={classes("folding stack tight", folded && "folded")}>
        <h2 id={id}>
          <button
            type="button"
            class="folding-head row"
            aria-expanded={!folded}
            onClick={() => setFolded(!folded)}
          >
            <span class="grow">
              {title} {about && <span class="folding-about aside small">{about}</span>}
            </span>
            <Icon name="chevron" />
          </button>
        </h2>
        {folded ? glimpse : children}
      </Card>
    </section>
  );
}
