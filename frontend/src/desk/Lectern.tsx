import { useState } from "preact/hooks";
import { preps } from "../adversaries/prep";
import { orExplain } from "../api/client";
import { flashback, hosting, narrating, rows, scene, screen, session } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { DisplayButton } from "../display/DisplayButton";
import { FlashbackDialog } from "../flashbacks/FlashbackDialog";
import { HighlightStatus } from "../highlights/HighlightStatus";
import { t } from "../language";
import { InviteDialog } from "../people/InviteDialog";
import { WhoIsWhere } from "../scenes/WhoIsWhere";
import { SceneTitle } from "../table/SceneTitle";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Checklist } from "./Checklist";
import { FirstSteps } from "./FirstSteps";
import { SceneDialog } from "./SceneDialog";
import { EndSessionDialog, StartSessionDialog } from "./SessionDialogs";
import { useEnding } from "./useEnding";

type Opened = "invite" | "start-session" | "end-session" | "new-scene" | "this-scene" | "flashback";

/** Where the session and the scene stand, and the controls that move them on. */
export function Lectern() {
  const [opened, open] = useState<Opened>();
  const [ending, waiver] = useEnding();
  const close = () => open(undefined);
  const status = session.value?.status;
  const setsScenes = status === "playing" && narrating.value && !flashback.value?.scene;
  const paused = rows("scenes").find(({ paused }) => paused);
  return (
    <Card variant="gilded" class="stack">
      <div class="lectern-head row wrap">
        <SceneTitle />
        <div class="lectern-controls row tight wrap">
          {status === "ended" && (
            <Button variant="primary" onClick={() => open("start-session")}>
              {t`Start the next session`}
            </Button>
          )}
          {status === "ended" && <Button href={screen("lore/recaps")}>{t`Recap and next date`}</Button>}
          {setsScenes && paused && (
            <Button variant="primary" onClick={() => withUndo(act("resume-scene", {}))}>
              {t`Resume scene ${paused.number}`}
            </Button>
          )}
          {setsScenes && (
            <Button variant={paused ? "secondary" : "primary"} onClick={() => open("new-scene")}>
              {scene.value ? t`Next scene` : t`Start a scene`}
            </Button>
          )}
          {scene.value && narrating.value && (
            <Button onClick={() => open("this-scene")}>{t`Edit scene`}</Button>
          )}
          {scene.value && setsScenes && (
            <Button onClick={() => ending((waive) => act("end-scene", { waive }))}>{t`End scene`}</Button>
          )}
          {setsScenes && !flashback.value && (
            <Button onClick={() => open("flashback")}>{t`Flashback`}</Button>
          )}
          {status === "playing" && <Button onClick={() => open("end-session")}>{t`End session`}</Button>}
        </div>
        <div class="lectern-controls row tight">
          {status && hosting.value && (
            <Button variant="quiet" icon="qr" onClick={() => open("invite")}>
              {t`Invite`}
            </Button>
          )}
          <Button variant="quiet" icon="person" href={screen("desk/people")}>
            {t`People`}
          </Button>
          <DisplayButton variant="quiet" />
        </div>
      </div>
      {!status && <FirstSteps onInvite={() => open("invite")} onStart={() => open("start-session")} />}
      {status !== "playing" && preps.value && <Checklist />}
      {status && <HighlightStatus />}
      <WhoIsWhere />
      <Jobs />
      {opened === "flashback" && <FlashbackDialog onClose={close} />}
      {opened === "invite" && <InviteDialog onClose={close} />}
      {opened === "start-session" && <StartSessionDialog onClose={close} />}
      {opened === "end-session" && <EndSessionDialog onClose={close} />}
      {opened === "new-scene" && <SceneDialog onClose={close} />}
      {opened === "this-scene" && scene.value && <SceneDialog scene={scene.value} onClose={close} />}
      {waiver}
    </Card>
  );
}

function Jobs() {
  return (
    <>
      {rows("jobs").map(({ id, name, status }) =>
        status === "failed" ? (
          <div key={id} class="row wrap" role="alert">
            <p>{t`${name} went wrong. Nothing is lost.`}</p>
            <Button variant="primary" onClick={() => orExplain(act("retry-job", { job: id }))}>
              {t`Try again`}
            </Button>
          </div>
        ) : (
          <p key={id} class="aside" role="status">
            {t`${name}. It takes only a moment.`}
          </p>
        ),
      )}
    </>
  );
}
