import { useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { screen } from "../campaign/state";
import { catchUp } from "../campaign/sync";
import { create, update } from "../campaign/writes";
import { t } from "../language";
import { navigate, query } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Form } from "../ui/Form";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { addressOf } from "./address";
import { Clash } from "./Clash";
import { MarkdownEditor } from "./MarkdownEditor";
import { Page } from "./Page";
import { Byline, WhoReads } from "./Readers";
import { getRow, type Note, useLive } from "./reading";
import { compared, type NoteDraft, useNoteDraft, type Words } from "./useNoteDraft";

const BLANK = { title: "", body: "" };

/** `?about=npcs:<id>` begins it with a link. */
export function NewNote() {
  const about = query.value.get("about");
  const [draft, setDraft] = useNoteDraft(`new:${about ?? ""}`);
  const start = { ...BLANK, body: about ? `[[${about}]] ` : "", was: BLANK };
  return (
    <Page>
      <Section title={t`A new note`}>
        <Unwritten draft={draft ?? start} setDraft={setDraft} />
        {draft && <Discard onDiscard={() => setDraft(undefined)} to={screen("lore/journal")} />}
      </Section>
    </Page>
  );
}

function Unwritten({ draft, setDraft }: { draft: NoteDraft; setDraft: (draft?: NoteDraft) => void }) {
  const { title, body, audience = "table" } = draft;
  async function save() {
    const { id } = await create("notes", { title, body, audience });
    setDraft(undefined);
    navigate(addressOf("notes", id), { replace: true });
  }
  return (
    <Form submit={t`Save the note`} onSubmit={save}>
      {(error) => (
        <>
          <Fields
            words={draft}
            errors={{ title: error("title"), body: error("body") }}
            onInput={(typed) => setDraft({ ...draft, ...typed })}
          />
          <WhoReads value={audience} onChange={(audience) => setDraft({ ...draft, audience })} />
        </>
      )}
    </Form>
  );
}

export function EditNote({ id }: { id: string }) {
  const { data: note, refusal } = useLive(() => getRow("notes", id));
  const [draft, setDraft] = useNoteDraft(id, note);
  const lost = draft && refusal?.status === 404;
  const address = lost ? screen("lore/journal") : addressOf("notes", id);
  return (
    <Page back={lost ? undefined : [t`The note`, address]} refusal={lost ? undefined : refusal}>
      {(note || lost) && (
        <Section title={t`Edit the note`}>
          {note && <Revision {...{ note, draft, setDraft }} />}
          {lost && (
            <>
              <p role="alert">
                {t`This note has been thrown away or hidden. You can save your words as a new one.`}
              </p>
              <Unwritten draft={{ audience: "me", ...draft }} setDraft={setDraft} />
            </>
          )}
          {draft && <Discard onDiscard={() => setDraft(undefined)} to={address} />}
        </Section>
      )}
    </Page>
  );
}

function Revision(props: { note: Note; draft?: NoteDraft; setDraft: (draft?: NoteDraft) => void }) {
  const { note, draft, setDraft } = props;
  const { words, was, typed, clashes } = compared(draft, note);
  const clashCards = useRef<HTMLDivElement>(null);
  const only = (from: Words) => Object.fromEntries(typed.map((field) => [field, from[field]]));
  async function save() {
    if (clashes.length > 0) return clashCards.current?.querySelector("button")?.focus();
    try {
      // Words meant for a few must not land in a note that has just been shown to everybody.
      const seen = { ...only(was), audience: note.audience };
      if (typed.length > 0) await update("notes", note.id, { ...only(words), was: seen });
    } catch (refusal) {
      if (!(refusal instanceof Refusal && refusal.code === "changed_since")) throw refusal;
      await catchUp();
      if (!refusal.current || !("audience" in refusal.current)) return;
      throw new Refusal({
        detail: t`Who can see this note has changed. Save again if your words still suit.`,
      });
    }
    setDraft(undefined);
    navigate(addressOf("notes", note.id), { replace: true });
  }
  return (
    <Form submit={t`Save the note`} onSubmit={save}>
      {(error) => (
        <>
          <Byline leaf={note} />
          <Fields
            words={words}
            saved={note.body}
            errors={{ title: error("title"), body: error("body") }}
            onInput={(more) => setDraft({ ...words, ...more, was })}
          />
          {clashes.length > 0 && (
            <div ref={clashCards} class="stack">
              {clashes.map((field) => (
                <Clash
                  key={field}
                  field={field}
                  was={was[field]}
                  mine={words[field]}
                  theirs={note[field]}
                  onSettle={(text) =>
                    setDraft({ ...words, [field]: text, was: { ...was, [field]: note[field] } })
                  }
                />
              ))}
            </div>
          )}
        </>
      )}
    </Form>
  );
}

function Fields(props: {
  words: Words;
  saved?: string;
  errors: Partial<Words>;
  onInput: (typed: Partial<Words>) => void;
}) {
  const { words, saved, errors, onInput } = props;
  return (
    <>
      <TextField
        label={t`Title`}
        placeholder={t`People we have met`}
        autocomplete="off"
        required
        value={words.title}
        error={errors.title}
        onInput={(title) => onInput({ title })}
      />
      <MarkdownEditor
        label={t`The note`}
        value={words.body}
        saved={saved}
        error={errors.body}
        onInput={(body) => onInput({ body })}
      />
    </>
  );
}

function Discard({ onDiscard, to }: { onDiscard: () => void; to: string }) {
  const [asking, ask] = useState(false);
  function discard() {
    onDiscard();
    navigate(to, { replace: true });
  }
  return (
    <div class="row tight wrap spread small">
      <p class="aside">{t`Kept on this device until you save.`}</p>
      <Button variant="quiet" icon="trash" onClick={() => ask(true)}>
        {t`Discard`}
      </Button>
      {asking && (
        <Confirm
          title={t`Discard what you have typed?`}
          confirmLabel={t`Discard it`}
          danger
          onConfirm={discard}
          onClose={() => ask(false)}
        />
      )}
    </div>
  );
}
