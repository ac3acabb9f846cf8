import { t } from "../language";
import "./Badge.css";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import { classes } from "./classes";
import { isBrief } from "./isBrief";

export type Tone = "plain" | "accent" | "gilt" | "good" | "danger";

interface Props {
  tone?: Tone;
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone = "plain", icon, children }: Props) {
  return (
    <span class={classes("badge", tone, isBrief(children) && "unbroken")}>
      {icon && <Icon name={icon} size={15} />}
      {children}
    </span>
  );
}

const ORIGINS = {
  book: { tone: "plain", icon: "journal", children: t`From the book` },
  inferred: { tone: "gilt", icon: "quill", children: t`Inferred` },
  house: { tone: "accent", icon: "home", children: t`House rule` },
} satisfies Record<string, Props>;

export function OriginBadge({ origin }: { origin: keyof typeof ORIGINS }) {
  return <Badge {...ORIGINS[origin]} />;
}
