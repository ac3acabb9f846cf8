import { find, narrating, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, create, update } from "../campaign/writes";
import { readyAntagonists, themes } from "../ideas/catalog";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import type { Story } from "../story/cast";
import { Choices } from "../ui/Choices";
import { TextArea } from "../ui/TextArea";
import { anyOf } from "./chance";
import { Returning } from "./Returning";
import { useEdits } from "./useEdits";
import { WordsDialog } from "./WordsDialog";

export function AntagonistDialog({ story, onClose }: { story: Story; onClose: () => void }) {
  const antagonist = find("antagonists", story.antagonist);
  const secrets = rows("story-secrets").filter((secret) => secret.story === story.id);
  const saved = { ...antagonist, ...Object.fromEntries(secrets.map(({ kind, text }) => [kind, text])) };
  const edits = useEdits<"name" | "look" | "plan" | "theme">(`antagonist:${story.id}`, saved);
  const acting_for = story.narrator === ownSeat.value?.id ? undefined : story.narrator;

  function surprise() {
    const ready = anyOf(readyAntagonists().filter(({ name }) => name !== edits.value("name")));
    const hidden = narrating.value && { plan: ready?.plan, theme: anyOf(themes())?.key };
    edits.surprise({ name: ready?.name, look: ready?.look, ...hidden });
  }
  const save = () =>
    edits.save(async ({ plan, theme, ...changes }, was) => {
      const { name, look } = was;
      if (plan !== undefined && plan !== (was.plan ?? "")) await act("plot", { text: plan, acting_for });
      if (theme) await act("choose-theme", { theme, acting_for });
      if (Object.keys(changes).length === 0) return;
      if (antagonist) await update("antagonists", antagonist.id, { ...changes, was: { name, look } });
      else await create("antagonists", { ...changes, name: edits.value("name") });
    });
  return (
    <WordsDialog
      title={t`The antagonist`}
      submitLabel={t`Save`}
      name={edits.value("name")}
      ideas={readyAntagonists()}
      onSurprise={surprise}
      onSave={save}
      onClose={onClose}
      returning={
        <Returning
          label={t`An old foe?`}
          earlier={antagonist ? [] : rows("antagonists")}
          onPick={(id) => withUndo(update("stories", story.id, { antagonist: id }))}
        />
      }
    >
      <IdeaField
        kind="antagonist-name"
        label={t`Name`}
        hint={t`Everybody can read the name and the look.`}
        {...edits.field("name")}
      />
      <TextArea label={t`What do they look like?`} {...edits.field("look")} />
      {narrating.value && (
        <>
          <h3>{t`Only for the narrator`}</h3>
          <IdeaField long kind="plan" label={t`What is their plan?`} {...edits.field("plan")} />
          <Choices
            label={t`The story's theme`}
            variant="cards"
            options={themes().map(({ key, name, text }) => ({ value: key, label: name, description: text }))}
            value={edits.value("theme")}
            onChange={(theme) => edits.set("theme", theme)}
          />
        </>
      )}
    </WordsDialog>
  );
}
