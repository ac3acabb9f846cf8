import type { ComponentChildren } from "preact";
import { orExplain } from "../api/client";
import { t } from "../language";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/FormDialog";

interface Props {
  title: string;
  submitLabel: string;
  /** Without one, it cannot be saved. */
  name: string;
  /** What a surprise is drawn from. It is empty until the catalog has come. */
  ideas: readonly unknown[];
  onSurprise: () => void;
  onSave: () => Promise<boolean>;
  onClose: () => void;
  returning?: ComponentChildren;
  children: ComponentChildren;
}

/** Makes up somebody or somewhere, from a name and whatever else the player cares to say. */
export function WordsDialog({ name, ideas, onSurprise, onSave, returning, children, ...dialog }: Props) {
  async function submit() {
    if (await orExplain(onSave())) dialog.onClose();
  }
  return (
    <FormDialog {...dialog} disabled={!name.trim()} onSubmit={submit}>
      {returning}
      <div class="row spread">
        <p class="aside small grow">{t`A name is all you need.`}</p>
        <Button icon="sparkle" disabled={ideas.length === 0} onClick={onSurprise}>
          {t`Surprise me`}
        </Button>
      </div>
      {children}
    </FormDialog>
  );
}
