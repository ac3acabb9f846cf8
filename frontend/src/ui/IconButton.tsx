import type { IconName } from "../art/Icon";
import { Button, type ButtonProps } from "./Button";

interface Props extends Omit<ButtonProps, "children" | "class"> {
  icon: IconName;
  label: string;
}

export function IconButton({ label, ...rest }: Props) {
  return <Button variant="quiet" class="icon-only" aria-label={label} title={label} {...rest} />;
}
