import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { WrittenList } from "../ui/WrittenList";
import { bookOf, type Realm } from "./realms";

const TOPICS = {
  descriptions: { title: t`What it is like`, blank: t`Nobody has described it yet.` },
  inhabitants: { title: t`Inhabitants`, blank: t`Nobody lives here yet.` },
  powers: { title: t`Powers`, blank: t`Nobody holds sway yet.` },
};

export function Features({ realm, topic }: { realm: Realm; topic: Row<"features">["topic"] }) {
  const [editing, edit] = useState(false);
  const { title, blank } = TOPICS[topic];
  const lines = rows("features").filter((each) => each.realm === realm.id && each.topic === topic);
  const suggested = (bookOf(realm)?.[topic] ?? []).filter(
    (text) => !lines.some((line) => line.text === text),
  );
  const add = (text: string) => create("features", { realm: realm.id, topic, text });
  return (
    <Section
      title={title}
      action={<IconButton icon="quill" label={t`Change: ${title}`} onClick={() => edit(true)} />}
    >
      {lines.length === 0 ? (
        <p class="aside">{blank}</p>
      ) : (
        <ul class="realm-features">
          {lines.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ul>
      )}
      {editing && (
        <Dialog title={title} onClose={() => edit(false)}>
          <WrittenList
            lines={lines}
            label={t`One of your own`}
            placeholder={t`A few words`}
            draft={`feature:${realm.id}:${topic}`}
            onAdd={add}
            onRemove={({ id }) => withUndo(remove("features", id))}
          />
          {suggested.length > 0 && <p class="rubric">{t`From the book`}</p>}
          <div class="realm-suggestions stack tight">
            {suggested.map((text) => (
              <Button key={text} variant="quiet" icon="plus" onClick={() => withUndo(add(text))}>
                {text}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Section>
  );
}
