import { t } from "../language";
import "./Record.css";
import { entries } from "../campaign/state";
import { undo } from "../campaign/undo";
import { lastDeed } from "../tablet/lastDeed";
import { Button } from "../ui/Button";
import type { Story } from "./cast";
import { passageOnStage } from "./Stage";
import { ROLLED } from "./words";

// The chapter's moves are drawn beside this, so only what followed from one is left to tell.
const DRAWN = [...ROLLED, "help-the-heroine", "remember-a-way-out", "become-the-narrator"];

/** The last thing that was done, and for whoever may take it back, the button. */
export function UndoLast({ story }: { story: Story }) {
  const entry = lastDeed(entries.value);
  if (!entry) return null;
  const staged = passageOnStage(story);
  const untold = entry.lines
    .slice(DRAWN.includes(entry.verb) ? 1 : 0)
    .map(({ text }) => text)
    .filter((line) => !(staged && line.endsWith(`“${staged.text}”`)));
  if (untold.length === 0 && !entry.can_undo) return null;
  return (
    <div class="lately row">
      <p class="grow small aside">{untold.join(" ") || t`The last move can still be taken back.`}</p>
      {entry.can_undo && (
        <Button icon="undo" aria-label={t`Undo: ${entry.text}`} onClick={() => undo(entry.id)}>
          {t`Undo`}
        </Button>
      )}
    </div>
  );
}
