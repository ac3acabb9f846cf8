import { rows } from "../campaign/state";
import { t } from "../language";
import type { BodyProps } from "../prompts/PromptCard";
import { Button } from "../ui/Button";
import { Deal } from "./Deal";

export function Offered({ prompt, answer }: BodyProps) {
  const bargain = rows("bargains").find((each) => each.prompt === prompt.id);
  return (
    <>
      {bargain && <Deal bargain={bargain} />}
      <div class="row tight">
        <Button class="grow" onClick={() => answer({ picks: ["refuse"] })}>
          {t`Refuse`}
        </Button>
        {bargain && (
          <Button class="grow" variant="primary" onClick={() => answer({ picks: ["accept"] })}>
            {t`It's a deal`}
          </Button>
        )}
      </div>
    </>
  );
}
