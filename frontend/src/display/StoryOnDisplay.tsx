import type { Schemas } from "../api/types";
import { DramaPoint } from "../art/DramaPoint";
import { Flourish } from "../art/Flourish";
import { RoleEmblem } from "../art/RoleEmblem";
import { listed, plural, t } from "../language";
import { partIn } from "../stories/players";
import { awaited, whereabouts } from "../story/guide";
import { HEROISM, MOVES, outcome, SUCCESS } from "../story/words";
import { classes } from "../ui/classes";
import { Head, LastRoll, Tokens } from "./parts";

type Story = Schemas["DisplayStory"];

const ALL_POINTS = 14;
const AFFLICTED = { injury: t`Injured`, division: t`Divided` };

export function StoryOnDisplay({ name, story }: { name: string; story: Story | null }) {
  if (!story) {
    return (
      <div class="display-interlude">
        <RoleEmblem role="heroine" />
        <h1 class="display-lines">{name}</h1>
        <Flourish />
        <p>{t`The story is about to begin.`}</p>
      </div>
    );
  }
  const { heading, steps, at } = whereabouts(story);
  const titled = ["chapter", "challenge", "aftermath"].includes(story.phase) && story.chapter_title;
  const waiting = story.phase === "ended" ? [] : awaited(story, story.chooser);
  const stepper = (
    <ol class="display-steps" aria-label={t`Steps`}>
      {steps.map((step, index) => (
        <li key={step} aria-current={index === at ? "step" : undefined}>
          {step}
        </li>
      ))}
    </ol>
  );
  return (
    <>
      <Head rubric={titled ? [story.title, heading] : [story.title]} title={titled || heading}>
        {steps.length > 0 ? stepper : undefined}
      </Head>
      <div class="display-body">
        <div class="display-main">
          <p class="display-turn display-lines" role="status">
            {turnWords(story, waiting)}
          </p>
          <ul class="display-party paired" aria-label={t`The players`}>
            {story.players.map((player) => (
              <Player key={player.seat} story={story} player={player} up={waiting.includes(player.seat)} />
            ))}
          </ul>
        </div>
        <div class="display-side">
          {story.last_roll && !["conclusion", "ended"].includes(story.phase) && (
            <Throw roll={story.last_roll} />
          )}
          <section class="display-pile" aria-label={t`The pile`}>
            <h2 class="display-rubric">{t`The pile`}</h2>
            <Points count={story.pile} most={ALL_POINTS} />
          </section>
        </div>
      </div>
    </>
  );
}

function turnWords({ players, heroism, success }: Story, waiting: string[]) {
  const names = waiting.flatMap((seat) => players.find((player) => player.seat === seat)?.name ?? []);
  if (names.length > 1) return t`Waiting for ${listed(names)}`;
  if (names.length > 0) return t`${names[0]}'s turn`;
  return [heroism && HEROISM[heroism], success && SUCCESS[success]].filter(Boolean).join(" · ");
}

function Player({ story, player, up }: { story: Story; player: Story["players"][number]; up: boolean }) {
  const role = partIn(story, player.seat);
  const part = role === "narrator" ? t`The narrator` : player.character || t`No companion yet`;
  const marks = [...(player.away ? [t`Away`] : []), ...player.afflictions.map((kind) => AFFLICTED[kind])];
  return (
    <li class={classes("card display-figure", up && "up", player.away && "absent")} aria-label={player.name}>
      <RoleEmblem role={role} />
      <div class="grow">
        <h2 class="display-line">{player.name}</h2>
        <p class="display-line aside">{part}</p>
        {marks.length > 0 && <p class="display-line display-marks">{[...new Set(marks)].join(" · ")}</p>}
      </div>
      {role !== "heroine" && <Points count={player.points} most={0} />}
    </li>
  );
}

function Points({ count, most }: { count: number; most: number }) {
  const label = plural(count, "{0} drama point", "{0} drama points");
  return <Tokens label={label} count={count} most={most} token={() => <DramaPoint />} />;
}

function Throw({ roll }: { roll: Schemas["DisplayThrow"] }) {
  const trouble = roll.successful
    ? ({ band: "strong", words: t`Put right` } as const)
    : ({ band: "miss", words: t`Things get harder` } as const);
  const { band, words } = roll.move ? outcome(roll) : trouble;
  const move = roll.move ? MOVES[roll.move] : t`Get in Trouble`;
  return <LastRoll roller={roll.roller} move={move} band={band} outcome={words} roll={roll} />;
}
