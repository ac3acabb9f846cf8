import { t } from "../language";
import "./Pause.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { Icon } from "../art/Icon";
import { rows } from "../campaign/state";
import { act } from "../campaign/writes";
import { reachable } from "../device/reach";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import { layers } from "../ui/layers";
import { toast } from "../ui/Toasts";

// No toast follows a pause or its lifting: a glance at somebody's phone must not tell who it was.

export function PauseButton() {
  return <IconButton icon="pause" label={t`Pause the game`} onClick={askForPause} />;
}

async function askForPause() {
  try {
    await act("pause", {});
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const aloud = t`The pause could not reach the others. Say “pause” aloud, or raise a hand: you need give no reason.`;
    toast(reachable.value ? error.message : aloud, { tone: "danger" });
  }
}

export function PauseCard() {
  const [pause] = rows("pauses");
  return pause ? <Cover key={pause.id} pause={pause.id} /> : null;
}

function Cover({ pause }: { pause: string }) {
  const ref = useRef<HTMLDialogElement>(null);
  const [trouble, setTrouble] = useState<string>();
  const cover = () => ref.current?.isConnected && !ref.current.open && ref.current.showModal();
  // Opened afresh whenever another dialog opens, since the latest is the one on top.
  useLayoutEffect(() => {
    const dialog = ref.current;
    cover();
    return () => dialog?.close();
  }, [layers.value]);

  async function lift() {
    try {
      await act("lift-pause", { pause });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setTrouble(error.message);
    }
  }
  return (
    <dialog ref={ref} class="pause" aria-labelledby="pause" onClose={cover}>
      <div class="stack loose centered">
        <Icon name="pause" size={88} />
        {/* The focus starts here, so that a stray Enter does not lift the card. */}
        <h2 id="pause" tabIndex={-1} autofocus>
          {t`Let's pause`}
        </h2>
        <p>{t`Somebody would like a moment. Nobody need say who, or why.`}</p>
        <p class="aside">
          {t`Take a breath. Rewind, skip ahead or change the story, and go on when all are ready.`}
        </p>
        <Button variant="primary" onClick={lift}>
          {t`Carry on`}
        </Button>
        {trouble && <p role="alert">{trouble}</p>}
      </div>
    </dialog>
  );
}
