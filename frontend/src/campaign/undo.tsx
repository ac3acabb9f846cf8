import { signal } from "@preact/signals";
import { orExplain, Refusal } from "../api/client";
import { t } from "../language";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/Toasts";
import { entries, inPlainView } from "./state";
import { act, entryOf } from "./writes";

const inTheWay = signal<{ refusal: Refusal; retry: () => unknown }>();

/** Tries something that takes an entry back, and if later ones build on it, offers to undo those too. */
export function takingBack<Data>(attempt: (together: boolean) => Promise<Data>) {
  return orExplain(
    attempt(false).catch((refusal) => {
      if (!(refusal instanceof Refusal && refusal.can_undo_together)) throw refusal;
      inTheWay.value = { refusal, retry: () => orExplain(attempt(true)) };
      return undefined;
    }),
  );
}

export function undo(entry: string) {
  return takingBack(async (together) => {
    await act("undo", { entry, together });
    toast(t`Undone.`);
  });
}

/** For a write that could be a slip of the thumb: says what it did, with Undo, or why it was refused. */
export async function withUndo<Data>(writing: Promise<Data>) {
  const data = await orExplain(writing);
  const entry = data && entries.peek().find(({ id }) => id === entryOf.get(data));
  // The table screen has its own line for this, with Undo, and a toast would cover somebody's buttons.
  if (entry && inPlainView.peek()) announce(entry.text);
  else if (entry) {
    toast(entry.text, { action: entry.can_undo ? { label: t`Undo`, run: () => undo(entry.id) } : undefined });
  }
  return data;
}

export function UndoDialog() {
  if (!inTheWay.value) return null;
  const { refusal, retry } = inTheWay.value;
  const close = () => {
    inTheWay.value = undefined;
  };
  return (
    <Confirm
      title={t`More has happened since`}
      confirmLabel={t`Undo these too`}
      onConfirm={retry}
      onClose={close}
    >
      <p>{t`These build on it, and would be undone with it:`}</p>
      <ul class="list">
        {refusal.conflicts?.map(({ entry, text }) => (
          <li key={entry}>{inPlainView.value ? openText(entry) : text}</li>
        ))}
      </ul>
    </Confirm>
  );
}

function openText(entry: string) {
  return entries.value.find(({ id }) => id === entry)?.text ?? t`Something that came later.`;
}
