import "./Section.css";
import type { ComponentChildren } from "preact";
import { disc, star } from "../art/shapes";

interface Props {
  id?: string;
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ id, title, action, children }: Props) {
  return (
    <section id={id} class="section stack">
      <div class="section-head row tight">
        <h2>{title}</h2>
        <span class="section-rule" />
        <svg viewBox="-8 -8 22 16" width="22" fill="var(--gilt)" aria-hidden="true">
          <path d={star(0, 0, 8) + disc(12, 0, 1.5)} />
        </svg>
        {action}
      </div>
      {children}
    </section>
  );
}
