import { Field, type FieldProps } from "./Field";

export interface TextProps extends FieldProps {
  value: string;
  onInput: (value: string) => void;
  onBlur?: () => void;
  onFocus?: () => void;
  name?: string;
  placeholder?: string;
  required?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
}

interface Props extends TextProps {
  type?: "text" | "password" | "search" | "email" | "url" | "number" | "date" | "datetime-local";
  autocomplete?: string;
  autocapitalize?: "none" | "words" | "characters";
  inputMode?: "numeric" | "text";
}

export function TextField({ label, hideLabel, hint, error, onInput, type = "text", ...rest }: Props) {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        // Preact types each kind of input apart, and refuses a union of them.
        <input
          class="field-control"
          type={type as "text"}
          {...control}
          {...rest}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
