import { useEffect, useState } from "preact/hooks";
import { api, orExplain, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { TitlePage } from "../ui/TitlePage";

export interface Asked {
  claim: Schemas["ClaimProgress"];
  seat: string;
  host: string;
  game: string;
}

const POLL_MS = 1000;

export function Waiting({ asked, onDone }: { asked: Asked; onDone: () => void }) {
  const { claim, seat, host, game } = asked;
  const answer = useAnswer(claim.id);
  useEffect(() => {
    if (answer !== "approved" && answer !== "gone") return;
    onDone();
    if (answer === "approved") navigate(`/c/${claim.campaign}`, { replace: true });
  }, [answer]);

  async function withdraw() {
    await orExplain(reply(api.DELETE("/api/v1/join/claims/{id}/", { params: { path: { id: claim.id } } })));
    onDone();
  }

  if (answer === "refused") {
    return (
      <TitlePage title={t`Not this time`} game={game}>
        <p class="centered" role="alert">
          {t`${host} did not hand over ${seat}'s seat. Have a word, and ask again.`}
        </p>
        <Button variant="primary" onClick={onDone}>
          {t`Back to the invite`}
        </Button>
      </TitlePage>
    );
  }
  return (
    <TitlePage title={t`Knock, knock`} tagline={t`You have asked for ${seat}'s seat.`} game={game}>
      <Card variant="gilded" class="stack tight centered">
        <span class="rubric">{t`Tell ${host} your word`}</span>
        <strong class="watchword">{claim.word}</strong>
      </Card>
      <p class="small muted centered" role="status">
        {answer === "unreachable"
          ? t`Looking for the table…`
          : t`You will go in as soon as ${host} says yes.`}
      </p>
      <Button variant="quiet" onClick={withdraw}>
        {t`That is not my seat`}
      </Button>
    </TitlePage>
  );
}

function useAnswer(id: string) {
  const [answer, setAnswer] = useState<Awaited<ReturnType<typeof fetchAnswer>>>("waiting");
  const settled = answer !== "waiting" && answer !== "unreachable";
  useEffect(() => {
    if (settled) return;
    const timer = setInterval(() => fetchAnswer(id).then(setAnswer), POLL_MS);
    return () => clearInterval(timer);
  }, [id, settled]);
  return answer;
}

async function fetchAnswer(id: string) {
  try {
    return (await reply(api.GET("/api/v1/join/claims/{id}/", { params: { path: { id } } }))).status;
  } catch (error) {
    return error instanceof Refusal && [401, 404].includes(error.status) ? "gone" : "unreachable";
  }
}
