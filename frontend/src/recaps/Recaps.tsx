import { t } from "../language";
import "./Recaps.css";
import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { Icon } from "../art/Icon";
import { entries, rows, screen } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { withUndo } from "../campaign/undo";
import { remove } from "../campaign/writes";
import { useFetched } from "../entrance/useFetched";
import { addressOf } from "../journal/address";
import { Markdown } from "../journal/Markdown";
import { match, navigate, query } from "../router";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { NextSession } from "./NextSession";
import { RecapDialog } from "./RecapDialog";
import { dayOf, openingOf, titleOf, writesRecaps } from "./recaps";

const PER_PAGE = 10;

export function Recaps() {
  const one = match("/c/:id/lore/recaps/:recap");
  return one ? <RecapPage key={one.recap} id={one.recap} /> : <RecapList />;
}

/** Only the latest recap is in the state, so these are the signs that another may have changed. */
function news() {
  return [
    rows("recaps")[0],
    entries.value.find(({ verb }) => verb === "undo" || verb.endsWith("-recap"))?.id,
  ];
}

function RecapList() {
  const [adding, add] = useState(false);
  const cursor = Number(query.value.get("before")) || undefined;
  const { data, refusal } = useFetched(() => {
    const params = { path: { campaign: campaignId() }, query: { cursor, limit: PER_PAGE } };
    return reply(api.GET("/api/v1/campaigns/{campaign}/recaps/", { params }));
  }, [cursor, ...news()]);
  return (
    <div class="stack">
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <NextSession />
      <Section title={t`The tale so far`}>
        {refusal && <p role="alert">{refusal.message}</p>}
        {data?.results.length === 0 && (
          <EmptyState title={t`No recaps yet`}>
            {t`One is written when each session ends, round the lines that you keep with “Remember this”, the quill at the top.`}
          </EmptyState>
        )}
        {data?.results.map((recap) => (
          <Card key={recap.id} href={addressOf("recaps", recap.id)} class="row">
            <div class="recap-head stack tight grow">
              <h3>{titleOf(recap)}</h3>
              <p class="recap-opening">{openingOf(recap)}</p>
              <p class="aside small">{dayOf(recap)}</p>
            </div>
            <Icon name="chevron" />
          </Card>
        ))}
        <div class="row tight wrap">
          {cursor && <Button href={screen("lore/recaps")}>{t`The latest`}</Button>}
          {data?.next && (
            <Button
              href={screen(`lore/recaps?before=${data.results.at(-1)?.number}`)}
              onClick={() => scrollTo(0, 0)}
            >
              {t`Earlier sessions`}
            </Button>
          )}
          {writesRecaps() && (
            <Button icon="plus" onClick={() => add(true)}>
              {t`Add a session played on paper`}
            </Button>
          )}
        </div>
      </Section>
      {adding && <RecapDialog onClose={() => add(false)} />}
    </div>
  );
}

function RecapPage({ id }: { id: string }) {
  const [editing, edit] = useState(false);
  const { data: recap, refusal } = useFetched(() => {
    const params = { path: { campaign: campaignId(), id } };
    return reply(api.GET("/api/v1/campaigns/{campaign}/recaps/{id}/", { params }));
  }, news());
  async function throwAway() {
    if (await withUndo(remove("recaps", id))) navigate(screen("lore/recaps"));
  }
  return (
    <div class="recap-page stack">
      <BackLink to={screen("lore/recaps")}>{t`The tale so far`}</BackLink>
      {refusal && <p role="alert">{refusal.message}</p>}
      {recap && (
        <Card variant="gilded" class="stack">
          <div class="recap-head centered">
            <h2>{titleOf(recap)}</h2>
            <p class="aside small">{dayOf(recap)}</p>
          </div>
          <Markdown html={recap.html} />
        </Card>
      )}
      {recap && writesRecaps() && (
        <div class="row tight wrap">
          <Button icon="quill" onClick={() => edit(true)}>
            {t`Edit the recap`}
          </Button>
          <Button variant="quiet" icon="trash" onClick={throwAway}>
            {t`Throw it away`}
          </Button>
        </div>
      )}
      {recap && editing && <RecapDialog recap={recap} onClose={() => edit(false)} />}
    </div>
  );
}
