import { t } from "../language";
import "./MarkdownEditor.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../entrance/useFetched";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Markdown } from "./Markdown";
import { listLinkable, type Mention, rendered } from "./reading";
import { Suggestions } from "./Suggestions";
import { matching, openLinkAt } from "./suggesting";
import { UnknownNames } from "./UnknownNames";
import { useFaces } from "./useFaces";

interface Props {
  label: string;
  /** As it is stored, with ids in its links. The writer sees names. */
  value: string;
  /** The text that is being edited, if there is one. */
  saved?: string;
  error?: string;
  onInput: (value: string) => void;
}

export function MarkdownEditor({ label, value, saved, error, onInput }: Props) {
  const listId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const nextCaret = useRef<number | undefined>(undefined);
  const [previewing, preview] = useState(false);
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(0);
  const faces = useFaces(value, saved);
  const text = faces.shown(value);
  const open = caret === undefined || previewing ? undefined : openLinkAt(text, caret);
  const linkable = useFetched(async () => (open ? listLinkable() : undefined), [Boolean(open)]);
  const found = open && linkable.data ? matching(linkable.data, open.typed) : [];

  useLayoutEffect(() => {
    if (nextCaret.current === undefined) return;
    box.current?.focus();
    box.current?.setSelectionRange(nextCaret.current, nextCaret.current);
    nextCaret.current = undefined;
  });

  function write(next: string, caret: number) {
    setCaret(caret);
    setActive(0);
    onInput(faces.stored(next));
  }

  function replace(start: number, end: number, words: string) {
    nextCaret.current = start + words.length;
    write(text.slice(0, start) + words + text.slice(end), nextCaret.current);
  }

  function beginLink() {
    if (open) return box.current?.focus();
    const { selectionStart: start = text.length, selectionEnd: end = start } = box.current ?? {};
    replace(start, end, `[[${text.slice(start, end)}`);
  }

  function pick(thing: Mention) {
    if (open) replace(open.start, open.end, `[[${faces.pick(thing)}${open.label}]]`);
  }

  function onKeyDown(event: KeyboardEvent) {
    const chosen = found[active];
    if (!open || event.isComposing) return;
    if (event.key === "Escape") setCaret(undefined);
    else if (!chosen) return;
    else if (event.key === "Enter" || event.key === "Tab") pick(chosen);
    else if (event.key === "ArrowDown") setActive((active + 1) % found.length);
    else if (event.key === "ArrowUp") setActive((active + found.length - 1) % found.length);
    else return;
    event.preventDefault();
  }

  return (
    <Field label={label} error={error} class="field markdown-editor">
      {(control) => (
        <>
          {previewing && <Preview text={value} />}
          <textarea
            ref={box}
            class="field-control"
            {...control}
            hidden={previewing}
            value={text}
            aria-autocomplete="list"
            aria-controls={found.length > 0 ? listId : undefined}
            aria-activedescendant={found[active] && `${listId}-${active}`}
            onInput={({ currentTarget }) => write(currentTarget.value, currentTarget.selectionStart)}
            onKeyDown={onKeyDown}
            onKeyUp={({ currentTarget }) => open && setCaret(currentTarget.selectionStart)}
            onClick={({ currentTarget }) => open && setCaret(currentTarget.selectionStart)}
          />
          {found.length > 0 && <Suggestions id={listId} things={found} active={active} onPick={pick} />}
          {open && found.length === 0 && (linkable.data || linkable.refusal) && (
            <p class="aside small" role="status">
              {linkable.refusal?.message ?? t`Nothing has that name yet.`}
            </p>
          )}
          <UnknownNames
            text={open ? faces.stored(text.slice(0, open.start) + text.slice(open.end)) : value}
          />
          <div class="row tight spread small">
            <Button variant="quiet" icon="link" disabled={previewing} onClick={beginLink}>
              {t`Add a link`}
            </Button>
            <Button variant="quiet" icon={previewing ? "quill" : "eye"} onClick={() => preview(!previewing)}>
              {previewing ? t`Write` : t`Preview`}
            </Button>
          </div>
        </>
      )}
    </Field>
  );
}

export function Preview({ text }: { text: string }) {
  const { data, refusal } = useFetched(() => rendered(text), [text]);
  return (
    // Following a link would leave the editor.
    <div class="markdown-preview" onClickCapture={(event) => event.preventDefault()}>
      {refusal && <p role="alert">{refusal.message}</p>}
      {data &&
        (data.html ? <Markdown html={data.html} /> : <p class="aside">{t`Nothing is written yet.`}</p>)}
    </div>
  );
}
