import { orExplain } from "../api/client";
import { ownSeat, rows, session } from "../campaign/state";
import { create, update } from "../campaign/writes";
import { MarkdownEditor } from "../journal/MarkdownEditor";
import { t } from "../language";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { dayOf, type Recap } from "./recaps";

/** With no recap, it adds one. What is typed is kept until it is saved. */
export function RecapDialog({ recap, onClose }: { recap?: Recap; onClose: () => void }) {
  const now = { title: recap?.title ?? "", body: recap?.body ?? "" };
  const next = session.value?.status === "playing" ? "" : `${(session.value?.number ?? 0) + 1}`;
  const [draft, setDraft] = useDraft(`recap:${ownSeat.value?.id}:${recap?.id ?? "new"}`, {
    ...now,
    was: now,
    number: next,
    day: "",
  });
  const { title, body, was, number, day } = draft;
  const overtaken = was.title !== now.title || was.body !== now.body;
  async function save() {
    const writing = recap
      ? update("recaps", recap.id, { title, body, was: now })
      : create("recaps", { number: Number(number), title, body, played_on: day || null });
    if (!(await orExplain(writing))) return;
    setDraft(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={recap ? t`The recap of session ${recap.number}` : t`A session played on paper`}
      submitLabel={overtaken ? t`Replace it with mine` : t`Save the recap`}
      disabled={!body.trim() || !(recap || number)}
      onSubmit={save}
      onClose={onClose}
    >
      {overtaken && (
        <div class="stack tight" role="alert">
          <p>{t`This recap has changed since you began. Your own words are still below.`}</p>
          <Button onClick={() => setDraft(undefined)}>{t`Start again from the new version`}</Button>
        </div>
      )}
      {!recap && (
        <>
          <TextField
            label={t`Session number`}
            type="number"
            value={number}
            onInput={(number) => setDraft({ ...draft, number })}
          />
          <TextField
            label={t`The day, if you know it`}
            type="date"
            value={day}
            onInput={(day) => setDraft({ ...draft, day })}
          />
          <OutOfOrder number={Number(number)} day={day} />
        </>
      )}
      <TextField
        label={t`A title, if you like`}
        value={title}
        onInput={(title) => setDraft({ ...draft, title })}
      />
      <MarkdownEditor
        label={t`What happened`}
        value={body}
        saved={recap?.body}
        onInput={(body) => setDraft({ ...draft, body })}
      />
    </FormDialog>
  );
}

/** Sessions go by their numbers, whatever their days. */
function OutOfOrder({ number, day }: { number: number; day: string }) {
  const [latest] = rows("recaps");
  const played = latest?.played_at && new Date(latest.played_at);
  const before = played && number > latest.number && new Date(`${day}T23:59:59`) < played;
  return (
    <div role="status">
      {before && (
        <p class="field-error small">
          {t`That day is before session ${latest.number} (${dayOf(latest)}). Sessions go by their numbers, so this one will come after it, and open the next as “Previously…”.`}
        </p>
      )}
    </div>
  );
}
