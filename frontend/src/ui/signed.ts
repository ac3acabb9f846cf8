/** With a printer's minus, if it needs one. */
export function figure(value: number) {
  return String(value).replace("-", "−");
}

export function signed(value: number) {
  return value > 0 ? `+${value}` : figure(value);
}
