import { t } from "../language";
import { Button } from "../ui/Button";
import type { BodyProps } from "./PromptCard";

export function NameAnswer({ answer, detail }: BodyProps) {
  return (
    <Button variant={detail ? "primary" : "secondary"} onClick={() => answer({ picks: [] })}>
      {detail ? t`Name it` : t`Leave it as it is`}
    </Button>
  );
}
