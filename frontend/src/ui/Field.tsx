import "./Field.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface FieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

interface Props extends FieldProps {
  class?: string;
  children: (control: {
    id: string;
    "aria-describedby": string;
    "aria-invalid": boolean;
  }) => ComponentChildren;
}

/** Ties a label, a hint and an error to whichever control it is given. */
export function Field({ label, hideLabel, hint, error, class: look = "field", children }: Props) {
  const id = useId();
  return (
    <div class={look}>
      <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": Boolean(error) })}
      <FieldNotes id={`${id}-notes`} hint={hint} error={error} />
    </div>
  );
}

export function FieldNotes({ id, hint, error }: { id: string; hint?: string; error?: string }) {
  return (
    <div id={id} class="field-notes small">
      {hint && <p class="aside">{hint}</p>}
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
