import { t } from "../language";
import "./Stepper.css";
import "./Field.css";
import { IconButton } from "./IconButton";
import { figure } from "./signed";

interface Props {
  label: string;
  value: number;
  min?: number;
  max?: number;
  format?: (value: number) => string;
  onChange: (value: number) => unknown;
}

export function Stepper({ label, value, min = 0, max = Infinity, format = figure, onChange }: Props) {
  return (
    <div class="stepper row tight">
      <span class="field-label grow">{label}</span>
      <IconButton
        variant="secondary"
        icon="minus"
        label={t`Lower ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output aria-label={label}>{format(value)}</output>
      <IconButton
        variant="secondary"
        icon="plus"
        label={t`Raise ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
