import { t } from "../language";
import "../story/Deeds.css";
import { useState } from "preact/hooks";
import { Flourish } from "../art/Flourish";
import { entries, find, hosting, ownSeat, screen } from "../campaign/state";
import { latestStory, runningStory } from "../campaign/story";
import { undo } from "../campaign/undo";
import { lazy } from "../router";
import { heroineOf, type Story as StoryRow } from "../story/cast";
import { Story } from "../story/Story";
import { Verdicts } from "../story/Verdicts";
import { lastDeed } from "../tablet/lastDeed";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { JoinStory } from "./Comings";
import { ActFor } from "./PlayersTools";
import { titleOf } from "./players";
import { Resting } from "./Resting";
import { StopForToday } from "./StopForToday";

const DIALOGS = {
  heroine: lazy(() => import("./HeroineDialog").then((m) => m.HeroineDialog)),
  world: lazy(() => import("./WorldDialog").then((m) => m.WorldDialog)),
  antagonist: lazy(() => import("./AntagonistDialog").then((m) => m.AntagonistDialog)),
};
const Lobby = lazy(() => import("./Lobby").then((m) => m.Lobby));

export function StoryTab() {
  const story = runningStory.value;
  if (!story) {
    return (
      <>
        {latestStory.value && <TheEnd story={latestStory.value} />}
        <Lobby />
      </>
    );
  }
  return (
    <>
      <Resting />
      <Latecomer story={story} />
      <Story
        story={story}
        errands={
          <>
            <Blanks story={story} />
            {hosting.value && <WithoutPhones story={story} />}
          </>
        }
      >
        <div class="button-row">
          <Button variant="quiet" icon="journal" href={screen("lore/rules")}>
            {t`How to play`}
          </Button>
          {hosting.value && (
            <Button variant="quiet" icon="table" href={screen("story/table")}>
              {t`Play on one tablet`}
            </Button>
          )}
        </div>
      </Story>
    </>
  );
}

function TheEnd({ story }: { story: StoryRow }) {
  const last = lastDeed(entries.value);
  return (
    <Card variant="gilded" class="stage stack centered">
      <h2>{t`The End`}</h2>
      <Flourish width={160} />
      <p class="aside">{t`${titleOf(story)} is on the shelf.`}</p>
      <Verdicts story={story} />
      <Button variant="primary" icon="journal" href={screen(`stories/${story.id}`)}>
        {t`Read the tale`}
      </Button>
      <StopForToday />
      {last?.verb === "tell-conclusion" && last.can_undo && (
        <Button variant="quiet" icon="undo" onClick={() => undo(last.id)}>{t`We had not finished`}</Button>
      )}
    </Card>
  );
}

function Latecomer({ story }: { story: StoryRow }) {
  const seat = ownSeat.value;
  if (!seat || seat.host || story.seats.includes(seat.id)) return null;
  return (
    <Card variant="prompt" class="stack tight">
      <h2>{t`The story has begun`}</h2>
      <p>{t`You can listen along. Between chapters you can join in as a companion, if there is room.`}</p>
      <div class="row">
        <JoinStory story={story} seat={seat} />
      </div>
    </Card>
  );
}

/** In the introduction, whatever this player has yet to make up. Later it waits on the Cast tab. */
function Blanks({ story }: { story: StoryRow }) {
  const [opened, open] = useState<keyof typeof DIALOGS>();
  const heroine = find("heroines", story.heroine);
  const seat = story.phase === "introduction" ? ownSeat.value?.id : undefined;
  const described = heroine?.look || heroine?.home || heroine?.struggle;
  const blanks = [
    ["heroine", seat === story.heroine_player && !described, t`Tell us about ${heroineOf(story)}`],
    ["world", seat === story.narrator && !story.world, t`Describe the world`],
    ["antagonist", seat === story.narrator && !story.antagonist, t`Describe the antagonist`],
  ] as const;
  const left = blanks.filter(([, blank]) => blank);
  const Dialog = opened && DIALOGS[opened];
  return (
    <>
      {left.length > 0 && (
        <div class="button-row">
          {left.map(([name, , label]) => (
            <Button key={name} icon="quill" onClick={() => open(name)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {Dialog && <Dialog story={story} onClose={() => open(undefined)} />}
    </>
  );
}

function WithoutPhones({ story }: { story: StoryRow }) {
  const seats = story.seats.flatMap((id) => find("seats", id) ?? []).filter(({ claimed }) => !claimed);
  if (seats.length === 0) return null;
  return (
    <div class="button-row">
      {seats.map((seat) => (
        <ActFor key={seat.id} story={story} seat={seat} />
      ))}
    </div>
  );
}
