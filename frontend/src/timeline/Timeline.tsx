import { t } from "../language";
import "./Timeline.css";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { playingHeroine, screen, seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { useFetched } from "../entrance/useFetched";
import { navigate, query } from "../router";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Choices } from "../ui/Choices";
import { EmptyState } from "../ui/EmptyState";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { Sign, type SignKind } from "./Sign";
import type { Session } from "./sessions";
import { Tapestry } from "./Tapestry";
import { Told } from "./Told";

const AT_ONCE = 8;
const VIEWS = [
  { value: "close", label: t`Close up` },
  { value: "whole", label: t`The whole tale` },
];
const KEYS: Record<string, [SignKind, string][]> = {
  midsummer: [
    ["there", t`was there`],
    ["improves", t`improved`],
    ["rises", t`a threat rises`],
    ["falls", t`a threat falls`],
    ["ends", t`leaves the tale`],
  ],
  heroine: [
    ["chapter", t`a chapter`],
    ["there", t`in the story`],
    ["rises", t`the antagonist rises`],
    ["ends", t`the end`],
  ],
};

export function Timeline() {
  const { data, refusal, reload } = useFetched(() => {
    const params = { path: { campaign: campaignId() } };
    return reply(api.GET("/api/v1/campaigns/{campaign}/timeline/", { params }));
  }, [seq.value]);
  return (
    <div class="stack">
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`The timeline`}>
        {refusal && (
          <p role="alert">
            {refusal.message} <Button onClick={reload}>{t`Try again`}</Button>
          </p>
        )}
        {data?.sessions.length === 0 && (
          <EmptyState title={t`The loom is bare`}>
            {t`Each session that you play is woven in here.`}
          </EmptyState>
        )}
        {data && data.sessions.length > 0 && <Woven {...data} />}
      </Section>
    </div>
  );
}

function Woven({ threads, sessions }: Schemas["Timeline"]) {
  const long = sessions.length > AT_ONCE;
  const whole = long && query.value.get("view") === "whole";
  const latest = Math.max(sessions.length - AT_ONCE, 0);
  const asked = sessions.findIndex(({ number }) => String(number) === query.value.get("from"));
  const start = asked < 0 ? latest : Math.min(asked, latest);
  const shown = sessions.slice(start, start + AT_ONCE);
  const range = t`Sessions ${shown[0]?.number || shown[1]?.number} to ${shown.at(-1)?.number}`;
  const byId = new Map(threads.map((thread) => [thread.id, thread]));

  function turnTo(index: number, view = whole ? "whole" : "close") {
    const from = index < latest ? `&from=${sessions[Math.max(index, 0)]?.number}` : "";
    navigate(screen(`lore/timeline?view=${view}${from}`), { replace: true });
  }
  const closeIn = (session: Session) => turnTo(sessions.indexOf(session) - AT_ONCE / 2, "close");

  return (
    <>
      {long && (
        <div class="stack tight">
          <Choices
            label={t`How much to draw`}
            hideLabel
            options={VIEWS}
            value={whole ? "whole" : "close"}
            onChange={(view) => turnTo(start, view)}
          />
          <div class="row tight">
            <IconButton
              icon="back"
              label={t`Earlier`}
              disabled={start === 0}
              onClick={() => turnTo(start - AT_ONCE)}
            />
            <label class="timeline-slider grow">
              <span class="aside small" aria-live="polite">
                {range}
              </span>
              <input
                type="range"
                max={latest}
                value={start}
                aria-label={t`Which sessions`}
                aria-valuetext={range}
                onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
              />
            </label>
            <IconButton
              icon="chevron"
              label={t`Later`}
              disabled={start === latest}
              onClick={() => turnTo(start + AT_ONCE)}
            />
          </div>
        </div>
      )}
      <div class="grid">
        <Card variant="gilded" class="stack tight">
          {whole ? (
            <Tapestry threads={threads} sessions={sessions} lit={shown} onPick={closeIn} />
          ) : (
            <Tapestry threads={threads} sessions={shown} />
          )}
          <p class="timeline-key row wrap centered aside small" aria-hidden="true">
            {KEYS[playingHeroine.value ? "heroine" : "midsummer"]?.map(([kind, meaning]) => (
              <span key={kind} class="row">
                <Sign kind={kind} />
                {meaning}
              </span>
            ))}
          </p>
        </Card>
        <ol class="by-session" aria-label={t`Sessions, latest first`}>
          {[...shown].reverse().map((session) => (
            <Told key={session.number} session={session} threads={byId} />
          ))}
        </ol>
      </div>
    </>
  );
}
