import { t } from "../language";
import "./Chronicle.css";
import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { addEntries, entries } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Passage } from "./Passage";
import { passages } from "./passages";

const PAGE = 20;

export function Chronicle() {
  const [shown, show] = useState(PAGE);
  const [oldest, setOldest] = useState<string>();
  const all = passages(entries.value);
  const last = entries.value.at(-1);
  const more = all.length > shown || (last && last.seq > 1 && last.id !== oldest);

  async function turnBack() {
    if (entries.value.length < shown + PAGE && (await orExplain(fetchAsMany(shown + PAGE))) === null) {
      setOldest(entries.value.at(-1)?.id);
    }
    show(shown + PAGE);
  }

  return (
    <Section id="chronicle" title={t`Chronicle`}>
      {all.length === 0 ? (
        <EmptyState title={t`The first page is blank`}>
          {t`Whatever happens at the table is written here.`}
        </EmptyState>
      ) : (
        <ol class="chronicle" aria-label={t`Chronicle, latest first`}>
          {all.slice(0, shown).map((passage) => (
            <Passage key={`${passage.kind}:${passage.entry.id}`} {...passage} />
          ))}
        </ol>
      )}
      {more && <Button onClick={turnBack}>{t`Earlier pages`}</Button>}
    </Section>
  );
}

/** Gives null if it reached the first page. It starts from the latest, so that no gap is left. */
async function fetchAsMany(wanted: number, cursor?: number): Promise<string | null> {
  const params = { path: { campaign: campaignId() }, query: { cursor, limit: 5 * PAGE } };
  const { results, next } = await reply(api.GET("/api/v1/campaigns/{campaign}/chronicle/", { params }));
  if (params.path.campaign !== campaignId()) return next;
  addEntries(results);
  return next && results.length < wanted ? fetchAsMany(wanted - results.length, Number(next)) : next;
}
