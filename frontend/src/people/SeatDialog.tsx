import { useState } from "preact/hooks";
import type { Seat } from "../api/types";
import { hosting, narrating, party, playingHeroine, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, remove, update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { InviteDialog } from "./InviteDialog";
import { Narration } from "./Narration";
import { Rename } from "./Rename";

export function SeatDialog({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  return (
    <Dialog title={t`${seat.name}'s seat`} onClose={onClose}>
      <Rename label={t`Name`} of={seat} onRename={(name) => update("seats", seat.id, { name })} />
      {!playingHeroine.value && <Part seat={seat} />}
      {hosting.value && !seat.host && <Access seat={seat} />}
    </Dialog>
  );
}

/** In Heroine a seat's part belongs to the story. */
function Part({ seat }: { seat: Seat }) {
  const narratesAlone =
    seat.role === "narrator" && rows("seats").filter(({ role }) => role === "narrator").length === 1;
  return (
    <>
      {!narratesAlone && (
        <Switch
          label={t`Away`}
          hint={t`Left out of scenes and Test Fate, but still healed.`}
          checked={seat.away}
          onChange={(away) => withUndo(update("seats", seat.id, { away }))}
        />
      )}
      {narrating.value && <Casting seat={seat} />}
      <Narration seat={seat} />
    </>
  );
}

function Casting({ seat }: { seat: Seat }) {
  const played = party.value.filter((character) => character.seat === seat.id);
  const seatless = rows("characters").filter((character) => !character.seat && !character.dead);
  return (
    <div class="stack tight">
      {played.map(({ id, true_name }) => (
        <Button key={id} icon="sheet" href={screen(`sheet/${id}`)}>
          {t`Open ${true_name}'s sheet`}
        </Button>
      ))}
      {played.length === 0 && (
        <Button icon="quill" href={screen(`new-character?seat=${seat.id}`)}>
          {t`Make a character for ${seat.name}`}
        </Button>
      )}
      {seatless.map(({ id, true_name }) => (
        <Button key={id} icon="person" onClick={() => withUndo(update("characters", id, { seat: seat.id }))}>
          {t`Give ${true_name} to ${seat.name}`}
        </Button>
      ))}
    </div>
  );
}

function Access({ seat }: { seat: Seat }) {
  const [dialog, open] = useState<"link" | "free" | "remove">();
  const close = () => open(undefined);
  return (
    <>
      <hr />
      <div class="stack tight">
        <Button icon="qr" onClick={() => open("link")}>
          {t`A link for this seat`}
        </Button>
        {seat.claimed && <Button onClick={() => open("free")}>{t`Free the seat`}</Button>}
        <Button variant="danger" onClick={() => open("remove")}>
          {t`Remove from the table`}
        </Button>
      </div>
      {dialog === "link" && <InviteDialog seat={seat} onClose={close} />}
      {dialog === "free" && (
        <Confirm
          title={t`Free ${seat.name}'s seat?`}
          confirmLabel={t`Free it`}
          onConfirm={() => withUndo(act("free-seat", { seat: seat.id }))}
          onClose={close}
        >
          <p>
            {playingHeroine.value
              ? t`Their devices are cut off. The seat and its character stay, for the host to play.`
              : t`Their devices are cut off. The seat and its character stay, for the narrator to play.`}
          </p>
        </Confirm>
      )}
      {dialog === "remove" && (
        <Confirm
          title={t`Remove ${seat.name}?`}
          confirmLabel={t`Remove ${seat.name}`}
          danger
          onConfirm={() => withUndo(remove("seats", seat.id))}
          onClose={close}
        >
          <p>
            {playingHeroine.value
              ? t`They are cut off at once. The tales they helped to tell are kept.`
              : t`They are cut off at once. Their character is kept, and can be given to another seat.`}
          </p>
          <p class="aside">{t`To keep them from joining again, revoke the invite too.`}</p>
        </Confirm>
      )}
    </>
  );
}
