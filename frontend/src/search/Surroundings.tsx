import { t } from "../language";
import "../table/Chronicle.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { useFetched } from "../entrance/useFetched";
import { Passage } from "../table/Passage";
import { passages } from "../table/passages";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { moment } from "../ui/moment";
import { Section } from "../ui/Section";

const STEP = 10;
const MOST = 500;

/** The chronicle on either side of one entry. */
export function Surroundings({ at, back }: { at: number; back: string }) {
  const [{ later, earlier }, reach] = useState({ later: STEP / 2, earlier: STEP / 2 });
  const limit = Math.min(later + 1 + earlier, MOST);
  const { data, refusal } = useFetched(() => {
    const params = { path: { campaign: campaignId() }, query: { cursor: at + later + 1, limit } };
    return reply(api.GET("/api/v1/campaigns/{campaign}/chronicle/", { params }));
  }, [at, later, earlier, seq.value]);
  const entries = (data?.results ?? []).map((entry) => ({ ...entry, can_undo: false }));
  const found = entries.find((entry) => entry.seq <= at);
  const parts = [
    { name: t`Later`, entries: entries.filter((entry) => entry.seq > at) },
    { name: t`Found`, entries: found ? [found] : [], sought: true },
    { name: t`Earlier`, entries: entries.filter((entry) => found && entry.seq < found.seq) },
  ];
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.querySelector(".sought")?.scrollIntoView({ block: "center" });
  }, [found?.id]);

  return (
    <>
      <BackLink to={back}>{t`Search`}</BackLink>
      <Section title={t`In the chronicle`}>
        {refusal && <p role="alert">{refusal.message}</p>}
        {found && <p class="aside">{t`${moment(found.at)}, with the latest first.`}</p>}
        {data && limit < MOST && at + later < (seq.value ?? 0) && (
          <Button onClick={() => reach({ later: later + STEP, earlier })}>{t`What came after`}</Button>
        )}
        {entries.length > 0 && (
          <div class="chronicle surroundings" ref={page}>
            {parts.map(({ name, entries, sought }) => (
              <ol key={name} aria-label={name} class={sought ? "sought" : undefined}>
                {passages(entries).map((passage) => (
                  <Passage key={`${passage.kind}:${passage.entry.id}`} {...passage} />
                ))}
              </ol>
            ))}
          </div>
        )}
        {data?.next && limit < MOST && (
          <Button onClick={() => reach({ later, earlier: earlier + STEP })}>{t`What came before`}</Button>
        )}
      </Section>
    </>
  );
}
