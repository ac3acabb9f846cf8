import type { Refusal } from "../api/client";
import { t } from "../language";
import { Button } from "../ui/Button";
import { TitlePage } from "../ui/TitlePage";

interface Props {
  title: string;
  refusal: Refusal;
  onRetry: () => unknown;
}

export function Refused({ title, refusal, onRetry }: Props) {
  const forGood = [400, 404].includes(refusal.status);
  return (
    <TitlePage title={title}>
      <p class="centered" role="alert">
        {refusal.errors ? t`That is not an invite code. Ask your host for another.` : refusal.message}
      </p>
      {forGood ? (
        <Button variant="primary" href="/">
          {t`Go home`}
        </Button>
      ) : (
        <Button variant="primary" onClick={onRetry}>
          {t`Try again`}
        </Button>
      )}
    </TitlePage>
  );
}
