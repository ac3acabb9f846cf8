import type { Row } from "../api/types";
import { Emblem } from "../art/Emblem";
import { RoleEmblem } from "../art/RoleEmblem";
import { find, rows, screen } from "../campaign/state";
import { latestStory } from "../campaign/story";
import { addressOf } from "../journal/address";
import { listed, t } from "../language";
import { SaveButton } from "../print/SaveButton";
import { type Story, shortNameOf } from "../story/cast";
import { shortened } from "../story/shortened";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { AntagonistDialog } from "./AntagonistDialog";
import { CastCard } from "./CastCard";
import { CompanionDialog } from "./CompanionDialog";
import { EMBLEMS } from "./emblems";
import { HeroineDialog } from "./HeroineDialog";
import { OwnPlace } from "./PlayersTools";
import { deedOf, partIn, playersOf, speaksFor, titleOf } from "./players";
import { TitleDialog } from "./TitleDialog";
import { WorldDialog } from "./WorldDialog";

export function Cast() {
  const story = latestStory.value;
  if (!story) {
    return (
      <EmptyState title={t`Nobody yet`} action={<Button href={screen("story")}>{t`To the story`}</Button>}>
        {t`The heroine and her companions gather here once the story starts.`}
      </EmptyState>
    );
  }
  const players = playersOf(story).filter(({ seat }) => partIn(story, seat) === "companion");
  const offstage = rows("appearances").filter(
    (entrance) =>
      entrance.story === story.id && !players.some(({ companion }) => companion === entrance.companion),
  );
  return (
    <>
      <Section title={t`The heroine and her friends`}>
        <div class="grid even">
          <Heroine story={story} />
          {players.map((player) => (
            <Companion key={player.seat} story={story} player={player} />
          ))}
        </div>
        {offstage.length > 0 && (
          <p class="aside">
            {t`In the background: ${listed(offstage.flatMap(({ companion }) => find("companions", companion)?.name ?? []))}.`}
          </p>
        )}
      </Section>
      <Section title={t`Around them`}>
        <Setting story={story} />
      </Section>
      <SaveButton of={story} />
      {story.phase !== "ended" && <OwnPlace story={story} />}
    </>
  );
}

function Heroine({ story }: { story: Story }) {
  const heroine = find("heroines", story.heroine);
  if (!heroine) return null;
  const { name, age, look, home, struggle } = heroine;
  return (
    <CastCard
      gilded
      art={<RoleEmblem role={partIn(story, story.heroine_player)} size={60} />}
      name={t`${name}, aged ${age}`}
      part={t`The heroine, played by ${shortNameOf(story.heroine_player)}`}
      history={addressOf("heroines", heroine.id)}
      facts={[
        [t`Look`, look],
        [t`Home life`, home],
        [t`Struggle`, struggle],
      ]}
      action={speaksFor(story.heroine_player) && t`Tell us about ${shortened(name)}`}
      dialog={(close) => <HeroineDialog story={story} onClose={close} />}
    />
  );
}

function Companion({
  story,
  player: { seat, companion: id },
}: {
  story: Story;
  player: Row<"story-players">;
}) {
  const companion = find("companions", id);
  const player = shortNameOf(seat);
  const mayIntroduce = Boolean(deedOf(story, seat, "introduce-companion")?.open);
  if (!companion && story.phase === "ended") return null;
  return (
    <CastCard
      art={<RoleEmblem role={partIn(story, seat)} size={52} />}
      name={companion?.name ?? t`${player}'s companion`}
      part={companion ? t`A companion, played by ${player}` : t`Not met yet`}
      history={companion && addressOf("companions", companion.id)}
      facts={
        companion && [
          [t`Look`, companion.look],
          [t`Talent`, companion.talent],
          [t`Flaw`, companion.flaw],
          [t`Likes her because`, companion.reason],
          [t`Trouble`, companion.trouble],
        ]
      }
      action={
        speaksFor(seat) &&
        (companion ? t`Tell us about ${shortened(companion.name)}` : mayIntroduce && t`Introduce a companion`)
      }
      dialog={(close) => <CompanionDialog {...{ story, seat, companion }} onClose={close} />}
    />
  );
}

function Setting({ story }: { story: Story }) {
  const world = find("worlds", story.world);
  const antagonist = find("antagonists", story.antagonist);
  const narrates = speaksFor(story.narrator) && story.phase !== "ended";
  const plan = rows("story-secrets").find(
    (secret) => secret.story === story.id && secret.kind === "plan" && secret.audience === "table",
  );
  return (
    <div class="grid even">
      <CastCard
        art={<Emblem of="world" among={EMBLEMS} size={52} />}
        name={world?.name ?? t`The Other World`}
        part={world ? t`The Other World` : t`It has no name yet`}
        facts={[[t`What it is like`, world?.description]]}
        action={narrates && t`Describe the world`}
        dialog={(close) => <WorldDialog story={story} onClose={close} />}
      />
      <CastCard
        art={<Emblem of="adversary" size={52} />}
        name={antagonist?.name ?? t`The antagonist`}
        part={antagonist ? t`The antagonist` : t`Still in the shadows`}
        history={antagonist && addressOf("antagonists", antagonist.id)}
        facts={[
          [t`Look`, antagonist?.look],
          [t`Plan`, plan?.text],
        ]}
        action={narrates && t`Describe the antagonist`}
        dialog={(close) => <AntagonistDialog story={story} onClose={close} />}
      />
      <CastCard
        art={<RoleEmblem role={partIn(story, story.narrator)} size={52} />}
        name={titleOf(story)}
        part={t`Narrated by ${shortNameOf(story.narrator)}`}
        facts={[[t`The ending we hope for`, story.hope]]}
        action={(narrates || speaksFor(story.heroine_player)) && t`Name the story`}
        dialog={(close) => <TitleDialog story={story} onClose={close} />}
      />
    </div>
  );
}
