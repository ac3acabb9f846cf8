import "./Button.css";
import type { AriaAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import { classes } from "./classes";
import { isBrief } from "./isBrief";
import { useBusy } from "./useBusy";

export interface ButtonProps extends AriaAttributes {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  icon?: IconName;
  /** Makes it a link that looks like a button. */
  href?: string;
  type?: "button" | "submit";
  form?: string;
  title?: string;
  class?: string;
  disabled?: boolean;
  busy?: boolean;
  /** Return a promise, and further taps are ignored until it settles. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ variant = "secondary", icon, href, busy, onClick, children, ...rest }: ButtonProps) {
  const [running, run] = useBusy(onClick);
  const waiting = busy || running;
  const look = classes("button", variant, isBrief(children) && "unbroken", rest.class);
  const face = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href && !rest.disabled) {
    return (
      <a href={href} class={look} title={rest.title} aria-label={rest["aria-label"]} onClick={run}>
        {face}
      </a>
    );
  }
  // A busy button is not disabled, because that would drop the keyboard's focus.
  return (
    <button
      type="button"
      {...rest}
      class={look}
      aria-busy={waiting}
      onClick={waiting ? (event) => event.preventDefault() : run}
    >
      {face}
    </button>
  );
}
