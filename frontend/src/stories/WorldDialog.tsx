import { find, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, update } from "../campaign/writes";
import { everySuggestion } from "../ideas/catalog";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import type { Story } from "../story/cast";
import { TextArea } from "../ui/TextArea";
import { anyOf } from "./chance";
import { Returning } from "./Returning";
import { useEdits } from "./useEdits";
import { WordsDialog } from "./WordsDialog";

export function WorldDialog({ story, onClose }: { story: Story; onClose: () => void }) {
  const world = find("worlds", story.world);
  const edits = useEdits<"name" | "description">(`world:${story.id}`, world);
  function surprise() {
    const idea = anyOf(
      everySuggestion().filter(({ kind, name }) => kind === "world" && name !== edits.value("name")),
    );
    edits.surprise({ name: idea?.name, description: idea?.text });
  }
  const save = () =>
    edits.save((changes, was) =>
      world
        ? update("worlds", world.id, { ...changes, was })
        : create("worlds", { ...changes, name: edits.value("name") }),
    );
  return (
    <WordsDialog
      title={t`The Other World`}
      submitLabel={t`Save`}
      name={edits.value("name")}
      ideas={everySuggestion()}
      onSurprise={surprise}
      onSave={save}
      onClose={onClose}
      returning={
        <Returning
          label={t`Somewhere you have been?`}
          earlier={world ? [] : rows("worlds")}
          onPick={(id) => withUndo(update("stories", story.id, { world: id }))}
        />
      }
    >
      <IdeaField kind="world" label={t`What is it called?`} {...edits.field("name")} />
      <TextArea label={t`What is it like?`} {...edits.field("description")} />
    </WordsDialog>
  );
}
