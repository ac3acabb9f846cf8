import { useState } from "preact/hooks";
import { find } from "../campaign/state";
import { update } from "../campaign/writes";
import { everySuggestion } from "../ideas/catalog";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import type { Story } from "../story/cast";
import { Stepper } from "../ui/Stepper";
import { anyIdea } from "./chance";
import { useEdits } from "./useEdits";
import { WordsDialog } from "./WordsDialog";

export function HeroineDialog({ story, onClose }: { story: Story; onClose: () => void }) {
  const heroine = find("heroines", story.heroine);
  const edits = useEdits<"name" | "look" | "home" | "struggle">(`heroine:${story.heroine}`, heroine);
  const [age, setAge] = useState<number>();
  if (!heroine) return null;
  const surprise = () =>
    edits.surprise({
      name: anyIdea("heroine-name"),
      look: anyIdea("heroine-look"),
      home: anyIdea("home"),
      struggle: anyIdea("struggle"),
    });
  return (
    <WordsDialog
      title={t`The heroine`}
      submitLabel={t`That's her`}
      name={edits.value("name")}
      ideas={everySuggestion()}
      onSurprise={surprise}
      onSave={() => edits.save((changes, was) => update("heroines", heroine.id, { ...changes, age, was }))}
      onClose={onClose}
    >
      <IdeaField kind="heroine-name" label={t`Her name`} {...edits.field("name")} />
      <AgeStepper value={age ?? heroine.age} onChange={setAge} />
      <IdeaField long kind="heroine-look" label={t`What does she look like?`} {...edits.field("look")} />
      <IdeaField long kind="home" label={t`Where does she live?`} {...edits.field("home")} />
      <IdeaField long kind="struggle" label={t`What is hard for her?`} {...edits.field("struggle")} />
    </WordsDialog>
  );
}

export function AgeStepper(props: { value: number; onChange: (age: number) => void }) {
  return <Stepper label={t`Her age`} min={8} max={18} {...props} />;
}
