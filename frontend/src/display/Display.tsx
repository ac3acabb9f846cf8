import "./Display.css";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Icon } from "../art/Icon";
import { keepAwake } from "../device/wakeLock";
import { t } from "../language";
import { TitlePage } from "../ui/TitlePage";
import { useDocumentTitle } from "../ui/useDocumentTitle";
import { StoryOnDisplay } from "./StoryOnDisplay";
import { TableOnDisplay } from "./TableOnDisplay";
import { useFit } from "./useFit";
import { useWatching } from "./useWatching";

export function Display({ code }: { code: string }) {
  const { shown, lost, refusal } = useWatching(code);
  if (shown) return <Screen shown={shown} lost={lost} />;
  if (refusal) return <TitlePage title={t`Nothing to show`} tagline={refusal} />;
  return lost ? <TitlePage title="Fablekeep" tagline={t`Looking for the table…`} /> : null;
}

function Screen({ shown, lost }: { shown: Schemas["Display"]; lost?: boolean }) {
  const [screen, room] = useFit(shown);
  useDocumentTitle(shown.name);
  useEffect(keepAwake, []);
  return (
    <main ref={screen} class="display" data-game={shown.game}>
      {shown.paused ? (
        <Pause />
      ) : shown.table ? (
        <TableOnDisplay name={shown.name} table={shown.table} room={room} />
      ) : (
        <StoryOnDisplay name={shown.name} story={shown.story} />
      )}
      <p class="display-lost" role="status">
        {lost && t`Looking for the table…`}
      </p>
    </main>
  );
}

/** It takes the whole screen, since what was on it may be the very reason. */
function Pause() {
  return (
    <div class="display-interlude" role="alert">
      <Icon name="pause" />
      <h1>{t`Let's pause`}</h1>
      <p>{t`Somebody would like a moment. Nobody need say who, or why.`}</p>
    </div>
  );
}
