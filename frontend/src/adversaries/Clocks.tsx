import { useState } from "preact/hooks";
import { ClockFace, MIDNIGHT } from "../art/ClockFace";
import { find, ownSeat } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { AddLine } from "../desk/AddLine";
import { t } from "../language";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Section } from "../ui/Section";
import { ClockDialog } from "./ClockDialog";
import { Events } from "./ClockFigure";
import { advance, type Clock, dialOf, eventsOf, isSpent } from "./clocks";
import { type Adversary, toggleSecrecy } from "./prep";

interface Props {
  clocks: Clock[];
  /** On an adversary's page, every event is shown, and a new clock is theirs. */
  adversary?: Adversary;
}

export function Clocks({ clocks, adversary }: Props) {
  return (
    <Section id="clocks" title={t`Clocks`}>
      {clocks.length === 0 ? (
        <p class="aside small">{t`Nothing is ticking. A clock counts the hours to something dreadful.`}</p>
      ) : (
        <ul class="figures">
          {clocks.map((clock) => (
            <ClockCard key={clock.id} clock={clock} whole={Boolean(adversary)} />
          ))}
        </ul>
      )}
      <AddLine
        label={t`A new clock`}
        placeholder={t`The river rises`}
        draft={`clock:${adversary?.id ?? ownSeat.value?.id}`}
        deeds={[
          {
            label: t`Wind it`,
            make: (name) => withUndo(create("clocks", { name, adversary: adversary?.id })),
          },
        ]}
      />
    </Section>
  );
}

function ClockCard({ clock, whole }: { clock: Clock; whole: boolean }) {
  const [opened, open] = useState(false);
  const { name } = clock;
  const events = eventsOf(clock);
  const [latest, next] = [events.findLast(({ fired }) => fired), events.find(({ fired }) => !fired)];
  const shown = whole ? events : events.filter((event) => event === latest || event === next);
  const spent = isSpent(clock);
  const secret = clock.audience !== "table";
  const owner = whole ? find("methods", clock.method)?.name : find("adversaries", clock.adversary)?.fairytale;
  return (
    <li class={classes("card figure stack tight", secret && "secret")} aria-label={name}>
      <div class={classes("clock-dial", whole && "whole")}>
        <div class="clock-button">
          <span id={`hour-of-${clock.id}`}>
            <ClockFace {...dialOf(clock)} size={112} />
          </span>
          <Button
            variant="quiet"
            aria-label={t`Advance ${name}`}
            aria-describedby={`hour-of-${clock.id}`}
            title={spent ? t`It has struck midnight` : next ? t`On to the next event` : t`On by an hour`}
            disabled={spent}
            onClick={() => advance(clock)}
          />
        </div>
        <div class="grow stack tight">
          <div>
            <h3 class="abridged">{name}</h3>
            <p class="aside small abridged">
              {[secret ? t`Secret` : t`Revealed`, owner].filter(Boolean).join(" · ")}
            </p>
          </div>
          {!spent && (clock.hour === 0 || !next) && (
            <p class="small muted">
              {next ? t`Tap the face for the next event.` : t`Tap the face for the next hour.`}
            </p>
          )}
        </div>
        {shown.length > 0 && <Events events={shown} links />}
      </div>
      <div class="desk-actions">
        <Button
          variant="quiet"
          aria-label={t`One hour on ${name}`}
          disabled={clock.hour === MIDNIGHT}
          onClick={() => advance(clock, 1)}
        >
          {t`One hour on`}
        </Button>
        <Button
          variant="quiet"
          aria-label={secret ? t`Reveal ${name}` : t`Hide ${name}`}
          onClick={() => toggleSecrecy("clocks", clock)}
        >
          {secret ? t`Reveal` : t`Hide`}
        </Button>
        <Button variant="quiet" aria-label={t`Events of ${name}`} onClick={() => open(true)}>
          {t`Events`}
        </Button>
      </div>
      {opened && <ClockDialog clock={clock} onClose={() => open(false)} />}
    </li>
  );
}
