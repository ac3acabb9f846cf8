import { useState } from "preact/hooks";
import { Remember } from "../campaign/Remember";
import { screen } from "../campaign/state";
import { Connection } from "../device/Connection";
import { t } from "../language";
import { Unsent } from "../outbox";
import { PauseButton } from "../safety/Pause";
import { PlayersTools } from "../stories/PlayersTools";
import type { Story } from "../story/cast";
import { Record } from "../story/Record";
import { UndoLast } from "../story/UndoLast";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { WrapUp } from "./WrapUp";

/** What belongs to the whole table, and to no one place. */
export function Bar({ story }: { story: Story }) {
  const [opened, open] = useState<"record" | "players">();
  const close = () => open(undefined);
  return (
    <header class="tablet-bar row tight">
      <h1 class="visually-hidden">{t`The table`}</h1>
      <IconButton icon="back" label={t`Leave the table screen`} href={screen("story")} />
      <Connection />
      <div class="tablet-lately grow">
        <UndoLast story={story} />
      </div>
      {story.phase !== "ended" && (
        <>
          <Button variant="quiet" icon="journal" aria-label={t`So far`} onClick={() => open("record")}>
            <span class="tablet-caption">{t`So far`}</span>
          </Button>
          <Button variant="quiet" icon="person" aria-label={t`Players`} onClick={() => open("players")}>
            <span class="tablet-caption">{t`Players`}</span>
          </Button>
          <div class="tablet-wrap-up">
            <WrapUp story={story} />
          </div>
        </>
      )}
      <Unsent />
      <PauseButton />
      <Remember />
      {opened === "record" && (
        <Dialog title={t`The story so far`} onClose={close}>
          <Record story={story} />
        </Dialog>
      )}
      {opened === "players" && (
        <Dialog title={t`The players`} onClose={close}>
          <PlayersTools story={story} />
        </Dialog>
      )}
    </header>
  );
}
