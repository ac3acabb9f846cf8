import "./Choices.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../art/Icon";
import { FieldNotes, type FieldProps } from "./Field";

export interface Choice<Value> {
  value: Value;
  label: string;
  description?: ComponentChildren;
  art?: ComponentChildren;
  disabled?: boolean;
}

type Props<Value> = FieldProps & { options: readonly Choice<Value>[]; variant?: "chips" | "cards" } & (
    | { multiple?: false; value: Value | null | undefined; onChange: (value: Value) => void }
    | { multiple: true; max?: number; value: readonly Value[]; onChange: (value: Value[]) => void }
  );

export function Choices<Value extends string | number>(props: Props<Value>) {
  const { label, hideLabel, hint, error, options, variant = "chips" } = props;
  const id = useId();
  const full = props.multiple && props.value.length >= (props.max ?? Infinity);
  const isChosen = (value: Value) => (props.multiple ? props.value.includes(value) : props.value === value);

  function choose(value: Value) {
    if (!props.multiple) props.onChange(value);
    else if (isChosen(value)) props.onChange(props.value.filter((other) => other !== value));
    else props.onChange([...props.value, value]);
  }

  return (
    <fieldset class="choices" aria-describedby={id}>
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class={`choice-${variant}`}>
        {options.map((option) => (
          <label key={option.value} class="choice">
            <input
              type={props.multiple ? "checkbox" : "radio"}
              name={id}
              checked={isChosen(option.value)}
              disabled={option.disabled || (full && !isChosen(option.value))}
              onChange={() => choose(option.value)}
            />
            {option.art}
            <span class="grow">
              <span class="choice-label">{option.label}</span>
              {option.description && <span class="choice-description">{option.description}</span>}
            </span>
            <span class="choice-tick">
              <Icon name="check" size={16} />
            </span>
          </label>
        ))}
      </div>
      <FieldNotes id={id} hint={hint} error={error} />
    </fieldset>
  );
}
