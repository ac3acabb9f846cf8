import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  question: string;
  hint?: string;
  children: ComponentChildren;
}

/** A question whose answers are deeds, each one tap. */
export function Asking({ question, hint, children }: Props) {
  const id = useId();
  return (
    <fieldset class="asking stack" aria-labelledby={id}>
      <h3 id={id}>{question}</h3>
      {hint && <p class="aside small">{hint}</p>}
      <div class="deed-grid">{children}</div>
    </fieldset>
  );
}
