import "./Columns.css";
import { type ComponentChildren, toChildArray } from "preact";
import { classes } from "../ui/classes";

/** Two halves, side by side on a tablet. On a wider screen, a half of two children is two columns. */
export function Columns({ children }: { children: ComponentChildren }) {
  return (
    <div class="columns">
      <div>{children}</div>
    </div>
  );
}

export function Half({ children }: { children: ComponentChildren }) {
  return <div class={classes("half", toChildArray(children).length > 1 && "pair")}>{children}</div>;
}
