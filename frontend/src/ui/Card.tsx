import "./Card.css";
import type { ComponentChildren } from "preact";
import { classes } from "./classes";

interface Props {
  /** "gilded" is for the one thing on a page that matters most; "prompt" for what awaits an answer. */
  variant?: "gilded" | "prompt";
  href?: string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ variant, href, class: extra, children }: Props) {
  const look = classes("card", variant, extra);
  return href ? (
    <a class={look} href={href}>
      {children}
    </a>
  ) : (
    <div class={look}>{children}</div>
  );
}
