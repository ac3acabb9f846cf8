import { plural, t } from "../language";
import "./Search.css";
import { useEffect, useState } from "preact/hooks";
import { ownSeat, screen } from "../campaign/state";
import { match, navigate, query } from "../router";
import { BackLink } from "../ui/BackLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { type Hit, labelOf, placeOf } from "./places";
import { Surroundings } from "./Surroundings";
import { useHits } from "./useHits";

const LONGEST_QUERY = 200;
/** By seat, for coming back from a hit's own page. */
const lastTyped = new Map<string | undefined, string>();

export function Search() {
  const around = Number(match("/c/:id/lore/search/:seq")?.seq);
  const typed = query.value.get("q") ?? lastTyped.get(ownSeat.value?.id) ?? "";
  useEffect(() => void lastTyped.set(ownSeat.value?.id, typed), [typed]);
  return around > 0 ? <Surroundings at={around} back={searchFor(typed)} /> : <Results typed={typed} />;
}

function searchFor(q: string) {
  return screen(`lore/search?${new URLSearchParams({ q })}`);
}

function Results({ typed }: { typed: string }) {
  const { found, showMore, retry } = useHits(typed.trim());
  const [fresh] = useState(!query.value.has("q"));
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Search`}>
        <search ref={fresh ? focusOnce : undefined}>
          <TextField
            type="search"
            label={t`Search the campaign`}
            hideLabel
            placeholder={t`A name, a promise, a place…`}
            autocomplete="off"
            autocapitalize="none"
            value={typed}
            onInput={(q) => navigate(searchFor(q.slice(0, LONGEST_QUERY)), { replace: true })}
          />
        </search>
        <p class="visually-hidden" role="status">
          {found && (found.refusal?.message ?? tally(found))}
        </p>
        {!found ? (
          !typed.trim() && (
            <EmptyState title={t`Who was that, and what did we promise?`}>
              {t`Look through everybody you have met, the notes, the recaps and the whole chronicle. The start of a word is enough.`}
            </EmptyState>
          )
        ) : found.refusal ? (
          <EmptyState title={t`The search failed`} action={<Button onClick={retry}>{t`Try again`}</Button>}>
            {found.refusal.message}
          </EmptyState>
        ) : found.hits.length === 0 ? (
          <EmptyState title={t`Nothing is written of that`}>
            {t`Try fewer words, or just how one begins.`}
          </EmptyState>
        ) : (
          <ol class="hits stack tight" aria-label={t`Results`}>
            {found.hits.map((hit) => (
              <Found key={hit.id} hit={hit} q={found.q} />
            ))}
          </ol>
        )}
        {found?.more && <Button onClick={showMore}>{t`Show more`}</Button>}
      </Section>
    </>
  );
}

function tally({ hits, more }: { hits: Hit[]; more: boolean }) {
  return more
    ? plural(hits.length, "Over {0} result", "Over {0} results")
    : plural(hits.length, "{0} result", "{0} results");
}

/** What was typed last time is selected, so that a new search replaces it. */
function focusOnce(box: HTMLElement | null) {
  const input = box?.querySelector("input");
  input?.focus();
  input?.select();
}

function Found({ hit, q }: { hit: Hit; q: string }) {
  return (
    <li>
      <Card href={placeOf(hit, q)} class="hit">
        <span class="row tight">
          <span class="rubric grow">{labelOf(hit)}</span>
          {hit.secret && <Badge tone="gilt">{t`Secret`}</Badge>}
          {hit.at && (
            <time class="small muted" dateTime={hit.at}>
              {new Date(hit.at).toLocaleDateString([], { dateStyle: "medium" })}
            </time>
          )}
        </span>
        {hit.title && <h3>{marked(hit.marked_title)}</h3>}
        {hit.snippet && <p>{marked(hit.marked_snippet)}</p>}
      </Card>
    </li>
  );
}

function marked(spans: Hit["marked_title"]) {
  return spans.map(({ text, marked }, index) => (marked ? <mark key={index}>{text}</mark> : text));
}
