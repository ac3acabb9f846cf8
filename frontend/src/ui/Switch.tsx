import "./Switch.css";
import { Field, type FieldProps } from "./Field";

interface Props extends FieldProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ checked, onChange, disabled, ...field }: Props) {
  return (
    <Field class="switch-field" {...field}>
      {(control) => (
        <button
          type="button"
          role="switch"
          class="switch"
          {...control}
          aria-checked={checked}
          disabled={disabled}
          onClick={() => onChange(!checked)}
        />
      )}
    </Field>
  );
}
