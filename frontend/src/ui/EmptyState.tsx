import "./EmptyState.css";
import type { ComponentChildren } from "preact";
import { Flourish } from "../art/Flourish";

interface Props {
  title: string;
  art?: ComponentChildren;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function EmptyState({ title, art = <Flourish width={150} />, action, children }: Props) {
  return (
    <div class="empty-state stack tight centered">
      {art}
      <strong>{title}</strong>
      {children && <p class="aside">{children}</p>}
      {action}
    </div>
  );
}
