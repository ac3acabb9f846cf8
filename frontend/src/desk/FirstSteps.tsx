import type { ComponentChildren } from "preact";
import { worldQuestions } from "../api/catalog";
import { Icon } from "../art/Icon";
import { hosting, party, rows, screen } from "../campaign/state";
import { HighlightStatus } from "../highlights/HighlightStatus";
import { highlighting, reasonToHighlight, startHighlighting } from "../highlights/highlighting";
import { listed, t } from "../language";
import { PaperLink } from "../paper/PaperLink";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";

export function players() {
  return rows("seats").filter(({ role }) => role === "player");
}

export function seatsWithoutCharacter() {
  return players().filter(({ id }) => !party.value.some(({ seat }) => seat === id));
}

export function FirstSteps({ onInvite, onStart }: { onInvite: () => void; onStart: () => void }) {
  const seated = players().map(({ name }) => name);
  const waiting = seatsWithoutCharacter().map(({ name }) => name);
  const ready = party.value.length > 0 && waiting.length === 0;
  const answered = rows("world").filter(({ answer }) => answer).length;
  return (
    <ol class="first-steps">
      <Step number={1} title={t`Gather your players`} done={seated.length > 0}>
        <p class="aside small">
          {seated.length > 0 ? t`Seated: ${listed(seated)}.` : t`They scan a code and type a name.`}
        </p>
        {hosting.value && (
          <Button variant={seated.length > 0 ? "secondary" : "primary"} icon="qr" onClick={onInvite}>
            {t`Show the invite`}
          </Button>
        )}
      </Step>
      <Step number={2} title={t`Let them make characters`} done={ready}>
        <p class="aside small" role="status">
          {ready && t`Everybody has one.`}
          {waiting.length > 0 && t`Waiting for ${listed(waiting)}.`}
          {!ready && waiting.length === 0 && t`Each picks a storybook on their own phone.`}
        </p>
        <PaperLink />
      </Step>
      <Step
        number={3}
        title={t`Shape your world`}
        done={answered > 0 && answered === worldQuestions()?.length}
      >
        <p class="aside small">{t`Five questions, your ground rules, and what stays out of the story.`}</p>
        <div class="row tight wrap">
          <Button href={screen("lore/world")}>{t`Our world`}</Button>
          <Button href={screen("lore/safety")}>{t`Lines and veils`}</Button>
        </div>
      </Step>
      <Step number={4} title={t`Highlight stats`} done={ready && !highlighting.value && !reasonToHighlight()}>
        {highlighting.value ? (
          <HighlightStatus />
        ) : (
          <>
            <p class="aside small">
              {t`The most popular player picks one for everybody. You pick the other.`}
            </p>
            <div>
              <Button disabled={party.value.length === 0} onClick={startHighlighting}>
                {t`Pick highlights`}
              </Button>
            </div>
          </>
        )}
      </Step>
      <Step number={5} title={t`Begin the tale`} done={false}>
        <p class="aside small">{t`Latecomers can still join.`}</p>
        <Button variant={ready ? "primary" : "secondary"} onClick={onStart}>
          {t`Start the first session`}
        </Button>
      </Step>
    </ol>
  );
}

interface StepProps {
  number: number;
  title: string;
  done: boolean;
  children: ComponentChildren;
}

function Step({ number, title, done, children }: StepProps) {
  return (
    <li class="row">
      <span class={classes("step-mark", done && "done")}>
        {done ? <Icon name="check" size={18} /> : number}
        {done && <span class="visually-hidden">{t`Done`}</span>}
      </span>
      <div class="stack tight">
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}
