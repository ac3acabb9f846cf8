import { Field } from "./Field";
import type { TextProps } from "./TextField";

export function TextArea({ label, hideLabel, hint, error, onInput, ...rest }: TextProps) {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <textarea
          class="field-control"
          {...control}
          {...rest}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
