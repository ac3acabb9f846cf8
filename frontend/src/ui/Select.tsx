import { Field, type FieldProps } from "./Field";

interface Props<Value> extends FieldProps {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function Select<Value extends string | number>({
  options,
  value,
  onChange,
  disabled,
  ...field
}: Props<Value>) {
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <Field {...field}>
      {(control) => (
        <select
          class="field-control"
          {...control}
          value={value}
          disabled={disabled}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
