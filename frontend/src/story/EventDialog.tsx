import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import { FormDialog } from "../ui/FormDialog";
import { useDraft } from "../ui/useDraft";
import { actFor } from "./acting";
import type { Turn } from "./useTurn";

export function EventDialog({ turn: { story, seat }, onClose }: { turn: Turn; onClose: () => void }) {
  const [text, setText] = useDraft(`event:${story.id}`, "");
  async function bring() {
    if (!(await actFor(seat, "bring-event", { text }))) return;
    setText(undefined);
    onClose();
  }
  return (
    <FormDialog title={t`Bring some luck`} submitLabel={t`It happens`} onSubmit={bring} onClose={onClose}>
      <IdeaField
        kind="helpful-event"
        label={t`What good thing happens?`}
        long
        value={text}
        onInput={setText}
      />
    </FormDialog>
  );
}
