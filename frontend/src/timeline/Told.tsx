import { Fragment } from "preact";
import { hourInWords } from "../art/ClockFace";
import { addressOf } from "../journal/address";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { SessionHead } from "./SessionHead";
import { Sign } from "./Sign";
import { hasHistory, type Session, type Thread } from "./sessions";

const GROUPS: [label: string, kinds: string[]][] = [
  [t`At the table`, ["characters", "seats"]],
  [t`Story`, ["stories"]],
  [t`Heroine`, ["heroines"]],
  [t`Companions`, ["companions"]],
  [t`Antagonist`, ["antagonists"]],
  [t`At large`, ["adversaries"]],
  [t`Ticking`, ["clocks"]],
];

/** All that the drawing shows of a session, in words. */
export function Told({ session, threads }: { session: Session; threads: Map<string, Thread> }) {
  const there = session.stitches.flatMap(({ thread, menace }) => {
    const found = threads.get(thread);
    return found ? [{ ...found, menace }] : [];
  });
  const groups = GROUPS.map(([label, kinds]) => ({
    label,
    members: there.filter(({ kind }) => kinds.includes(kind)),
  })).filter(({ members }) => members.length > 0);
  return (
    <li class="stack tight">
      <SessionHead session={session} />
      {groups.length > 0 && (
        <dl class="who-was-there small">
          {groups.map(({ label, members }) => (
            <div key={label}>
              <dt class="rubric">{label}</dt>{" "}
              <dd>
                {members.map(({ id, kind, name, menace }, index) => (
                  <Fragment key={id}>
                    {index > 0 && ", "}
                    {hasHistory(kind) ? <a href={addressOf(kind, id)}>{name}</a> : name}
                    {menace && kind !== "antagonists" ? ` (${hourInWords(menace)})` : ""}
                  </Fragment>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {session.turns.length > 0 && (
        <ul class="turning-points small">
          {session.turns.map(({ thread, kind, text }, index) => (
            <li key={index}>
              <Sign kind={kind} />
              <span class="grow">
                {text} {threads.get(thread)?.secret && <Badge tone="gilt">{t`Secret`}</Badge>}
              </span>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
