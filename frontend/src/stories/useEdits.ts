import { useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { t } from "../language";
import { useDraft } from "../ui/useDraft";

export type Words<Name extends string> = Partial<Record<Name, string>>;

interface Draft<Name extends string> {
  changes: Words<Name>;
  /** What each changed field held when its writer began. */
  was: Words<Name>;
  /** The fields that chance filled, and may fill again. */
  lucky: Name[];
}

export type Edits<Name extends string> = ReturnType<typeof useEdits<Name>>;

/** What is being typed over some saved words. It outlasts a reload, and never overwrites another's unseen. */
export function useEdits<Name extends string>(key: string, saved: Words<Name> = {}) {
  const [draft, setDraft] = useDraft<Draft<Name>>(key, { changes: {}, was: {}, lucky: [] });
  const [errors, setErrors] = useState<Record<string, string>>({});
  const value = (name: Name) => draft.changes[name] ?? saved[name] ?? "";

  function write(words: Words<Name>, lucky: Name[]) {
    const was = Object.fromEntries(Object.keys(words).map((name) => [name, saved[name as Name] ?? ""]));
    setDraft({ changes: { ...draft.changes, ...words }, was: { ...was, ...draft.was }, lucky });
  }

  function set(name: Name, text: string) {
    write(
      { [name]: text } as Words<Name>,
      draft.lucky.filter((other) => other !== name),
    );
  }

  /** Leaves alone whatever somebody chose. */
  function surprise(words: Words<Name>) {
    const free = (Object.keys(words) as Name[]).filter((name) => !value(name) || draft.lucky.includes(name));
    write(Object.fromEntries(free.map((name) => [name, words[name] ?? ""])) as Words<Name>, free);
  }

  /** Whether it was saved. If not, the fields say why, or else the refusal is thrown. */
  async function save(send: (changes: Words<Name>, was: Words<Name>) => Promise<unknown>) {
    try {
      await send(draft.changes, draft.was);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const { current = {}, errors = {} } = refusal;
      const clashes = Object.entries(current).map(([name, theirs]) => [
        name,
        t`Somebody has just written “${String(theirs)}”. Save again to use yours.`,
      ]);
      if (clashes.length === 0 && !Object.keys(errors).some((name) => name in draft.changes)) throw refusal;
      setDraft({ ...draft, was: { ...draft.was, ...current } });
      setErrors({ ...errors, ...Object.fromEntries(clashes) });
      return false;
    }
    setDraft(undefined);
    return true;
  }

  const field = (name: Name) => ({
    value: value(name),
    error: errors[name],
    onInput: (text: string) => set(name, text),
  });
  return { value, field, set, surprise, save };
}
