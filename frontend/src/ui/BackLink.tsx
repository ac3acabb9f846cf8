import type { ComponentChildren } from "preact";
import { Button } from "./Button";

export function BackLink({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <div>
      <Button variant="quiet" icon="back" href={to}>
        {children}
      </Button>
    </div>
  );
}
