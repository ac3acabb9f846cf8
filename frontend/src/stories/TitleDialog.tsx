import { orExplain } from "../api/client";
import { update } from "../campaign/writes";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import type { Story } from "../story/cast";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useEdits } from "./useEdits";

export function TitleDialog({ story, onClose }: { story: Story; onClose: () => void }) {
  const edits = useEdits<"title" | "hope">(`title:${story.id}`, story);
  async function save() {
    const saving = edits.save((changes, was) => update("stories", story.id, { ...changes, was }));
    if (await orExplain(saving)) onClose();
  }
  return (
    <FormDialog title={t`Our story`} submitLabel={t`Save`} onSubmit={save} onClose={onClose}>
      <TextField
        label={t`Title`}
        placeholder={story.default_title}
        autocomplete="off"
        {...edits.field("title")}
      />
      {story.phase !== "ended" && (
        <IdeaField long kind="ending" label={t`How do we hope it ends?`} {...edits.field("hope")} />
      )}
    </FormDialog>
  );
}
