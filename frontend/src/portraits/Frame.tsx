import { t } from "../language";
import "./Frame.css";
import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { Icon } from "../art/Icon";
import { Likeness } from "../art/Likeness";
import { lazy } from "../router";
import { mayEdit } from "../sheet/mayEdit";
import { Dialog } from "../ui/Dialog";

const PortraitPicker = lazy(() => import("./PortraitPicker").then((m) => m.PortraitPicker));

/** A character's likeness, which their player taps to change. */
export function Frame({ character }: { character: Character }) {
  const [open, setOpen] = useState(false);
  const likeness = <Likeness of={character} size={76} />;
  if (!mayEdit(character)) return likeness;
  return (
    <>
      <button type="button" class="frame" aria-label={t`Change the portrait`} onClick={() => setOpen(true)}>
        {likeness}
        <span class="frame-mark">
          <Icon name="quill" size={15} />
        </span>
      </button>
      {open && (
        <Dialog title={t`Portrait`} onClose={() => setOpen(false)}>
          <PortraitPicker sitter={character} whose={{ character: character.id }} />
        </Dialog>
      )}
    </>
  );
}
