import { t } from "../language";
import "./Timeline.css";
import type { Schemas } from "../api/types";
import { isFaceDown } from "../campaign/rollNews";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { SessionHead } from "./SessionHead";
import { hasHistory, type Subject } from "./sessions";
import { useHistory } from "./useHistory";

/** Nothing at all for a kind that has no history. */
export function History({ kind, id }: { kind: string; id: string }) {
  return hasHistory(kind) ? <Pages key={id} kind={kind} id={id} /> : null;
}

function Pages({ kind, id }: { kind: Subject; id: string }) {
  const { sessions, more, refusal, turnBack, retry } = useHistory(kind, id);
  return (
    <Section title={t`History`}>
      {refusal && (
        <p role="alert">
          {refusal.message} <Button onClick={retry}>{t`Try again`}</Button>
        </p>
      )}
      {sessions?.length === 0 && (
        <EmptyState title={t`Nothing is told yet`}>
          {t`Whatever the chronicle says of them is gathered here.`}
        </EmptyState>
      )}
      {sessions && sessions.length > 0 && (
        <ol class="by-session" aria-label={t`History, latest first`}>
          {sessions.map((session) => (
            <li key={session.number}>
              <SessionHead session={session} />
              <ol class="moments">
                {session.moments.map((moment) => (
                  <Moment key={moment.entry} {...moment} />
                ))}
              </ol>
            </li>
          ))}
        </ol>
      )}
      {more && <Button onClick={turnBack}>{t`Earlier pages`}</Button>}
    </Section>
  );
}

function Moment({ verb, lines }: Schemas["Moment"]) {
  if (lines.some(({ roll }) => roll && isFaceDown(roll.id))) {
    return <li class="aside">{t`Their fate lies face down.`}</li>;
  }
  const words = lines.map(({ text }) => text).join(" ");
  return (
    <li>
      {verb === "remember" ? <q>{words}</q> : words}{" "}
      {lines.some(({ secret }) => secret) && <Badge tone="gilt">{t`Secret`}</Badge>}
    </li>
  );
}
