import "./Form.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Refusal } from "../api/client";
import { Button, type ButtonProps } from "./Button";
import { useBusy } from "./useBusy";

interface Props {
  /** Names the deed, on the button. */
  submit: string;
  variant?: ButtonProps["variant"];
  /** For a single field, with the button beside it. */
  inline?: boolean;
  onSubmit: () => Promise<unknown>;
  /** Call `error` with a field's name in the API, for what the server found wrong with it. */
  children?: (error: (field: string) => string | undefined) => ComponentChildren;
}

/** Enter submits it. A refusal is shown at the field that it concerns, or else above the button. */
export function Form({ submit, variant = "primary", inline, onSubmit, children }: Props) {
  const refusal = useSignal<Refusal | undefined>(undefined);
  const [busy, send] = useBusy(async () => {
    refusal.value = undefined;
    try {
      await onSubmit();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.value = error;
    }
  });
  let explained = false;
  const fields = children?.((field) => {
    const problem = refusal.value?.errors?.[field];
    if (problem) explained = true;
    return problem;
  });
  return (
    <form
      class={inline ? "inline-form" : "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {fields}
      {refusal.value && !explained && (
        <p class="field-error small" role="alert">
          {refusal.value.message}
        </p>
      )}
      <Button type="submit" variant={variant} busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
