import { useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/Toasts";
import { type Change, fieldsOf } from "./change";
import { labelOf, wordsOf } from "./describing";
import { clashesOf, keepBoth, keepTheirs, sendAgain } from "./mending";
import { discard } from "./store";

/** Why a change was refused, all that it said, and what can be done about it. */
export function Refused({ change }: { change: Change }) {
  const clashes = clashesOf(change);
  const readersChanged = change.refusal?.current?.audience !== undefined;
  return (
    <>
      {readersChanged && (
        <p class="field-error">{t`Its readers have changed since you wrote this. Look at who can read it before you send it.`}</p>
      )}
      {clashes.length > 0 ? <Clash change={change} /> : <Reason change={change} explained={readersChanged} />}
    </>
  );
}

function Clash({ change }: { change: Change }) {
  const clashes = clashesOf(change);
  const several = Object.keys(fieldsOf(change)).length > 1;
  const words = clashes.some(({ mine }) => typeof mine === "string");
  return (
    <>
      <p>{t`Somebody else changed this first. Which should stand?`}</p>
      {clashes.map(({ field, mine, theirs }) => (
        <div key={field} class="stack tight">
          {several && <strong>{labelOf(field)}</strong>}
          <Quoted label={t`Theirs`} text={String(theirs)} />
          <Quoted label={t`Yours`} text={String(mine)} />
        </div>
      ))}
      <div class="row tight wrap small">
        {words && (
          <Button variant="primary" onClick={() => keepBoth(change)}>
            {t`Keep both`}
          </Button>
        )}
        <Button onClick={() => sendAgain(change)}>{t`Keep mine`}</Button>
        <Button onClick={() => keepTheirs(change)}>{t`Keep theirs`}</Button>
      </div>
    </>
  );
}

function Reason({ change, explained }: { change: Change; explained: boolean }) {
  const [asking, ask] = useState(false);
  const shown = useRef<HTMLDivElement>(null);
  const words = wordsOf(change).filter(({ text }) => text);
  const { errors, detail, status } = change.refusal ?? {};
  const several = words.length > 1;
  const reasons = Object.entries(errors ?? {}).map(([field, why]) =>
    several ? t`${labelOf(field)}: ${why}` : why,
  );

  // Plain HTTP has no clipboard API.
  function copy() {
    const passage = [...(shown.current?.querySelectorAll("blockquote") ?? [])].at(-1);
    if (passage) getSelection()?.selectAllChildren(passage);
    toast(document.execCommand("copy") ? t`Copied.` : t`The words are selected. Copy them from there.`);
  }

  return (
    <>
      {!explained && <p class="field-error">{reasons.join(" ") || detail}</p>}
      {words.length > 0 && (
        <div ref={shown} class="stack tight">
          {words.map(({ field, text }) => (
            <Quoted key={field} label={several ? labelOf(field) : t`You wrote`} text={text} />
          ))}
        </div>
      )}
      <div class="row tight wrap small">
        {words.length > 0 && <Button onClick={copy}>{t`Copy the words`}</Button>}
        {status !== 400 && <Button onClick={() => sendAgain(change)}>{t`Send it again`}</Button>}
        <Button
          variant="quiet"
          icon="trash"
          onClick={() => (words.length > 0 ? ask(true) : discard(change.key))}
        >
          {t`Discard`}
        </Button>
      </div>
      {asking && (
        <Confirm
          danger
          title={t`Discard what you have typed?`}
          confirmLabel={t`Discard it`}
          onConfirm={() => discard(change.key)}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}

function Quoted({ label, text }: { label: string; text: string }) {
  return (
    <figure>
      <figcaption class="rubric">{label}</figcaption>
      <blockquote class="unsent-words">{text || t`(nothing)`}</blockquote>
    </figure>
  );
}
