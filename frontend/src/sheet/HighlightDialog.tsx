import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { highlighting } from "../highlights/highlighting";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { HighlightChoices } from "./HighlightChoices";

export function HighlightDialog({ character, onClose }: { character: Character; onClose: () => void }) {
  const [highlights, setHighlights] = useState(character.highlights);
  async function keep() {
    const same = String(highlights) === String(character.highlights);
    if (same || (await withUndo(update("characters", character.id, { highlights })))) onClose();
  }
  async function ask() {
    if (await withUndo(act("ask-for-highlights", {}))) onClose();
  }
  const footer = (
    <>
      {!highlighting.value && <Button onClick={ask}>{t`Ask for new ones`}</Button>}
      <Button variant="primary" onClick={keep}>
        {t`Highlight these`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Highlights`} onClose={onClose} footer={footer}>
      <HighlightChoices
        stats={character.stats}
        renown={character.renown}
        value={highlights}
        onChange={setHighlights}
      />
    </Dialog>
  );
}
