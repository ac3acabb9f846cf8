import { DramaPoint } from "../../art/DramaPoint";
import { RoleEmblem } from "../../art/RoleEmblem";
import { find, ownSeat } from "../../campaign/state";
import { plural, t } from "../../language";
import { CHALLENGE_MOVES, COMPANION_MOVES, NARRATOR_MOVES } from "../../lore/heroineMoves";
import { partIn, titleOf } from "../../stories/players";
import { headline, inForce } from "../../story/Afflictions";
import { challengeIn, chaptersOf, characterOf, nameOf, playerOf, type Story } from "../../story/cast";
import { whereabouts } from "../../story/guide";
import { MOVES, outcome } from "../../story/words";
import { dotted, type Entry, facts, type SavedSheet } from "./sheet";

/** Whoever has no part in the story gets the heroine's sheet. */
export function heroineSheet(story: Story): SavedSheet {
  const seat = story.seats.find((seat) => seat === ownSeat.value?.id) ?? story.heroine_player;
  const role = partIn(story, seat);
  const [world, antagonist] = [find("worlds", story.world), find("antagonists", story.antagonist)];
  const age = role === "heroine" && find("heroines", story.heroine)?.age;
  const points = { label: t`Drama points`, count: story.points[seat] ?? 0, full: <DramaPoint /> };
  return {
    name: (role !== "narrator" && characterOf(story, seat)) || nameOf(seat),
    rubric: dotted(titleOf(story), whereabouts(story).heading),
    subtitles: [age ? t`aged ${age}` : "", billing(story, seat)],
    emblem: <RoleEmblem role={role} />,
    stats: [],
    tracks: role === "heroine" ? [] : [points],
    parts: [
      { title: t`Who you are`, entries: portrayal(story, seat) },
      {
        title: t`Injuries and Divisions`,
        entries: inForce(story).map((each) => ({
          name: headline(story, each),
          note: t`Until the end of chapter ${each.last_chapter}`,
          text: each.text,
        })),
      },
      {
        title: t`The cast`,
        entries: [
          ...story.seats
            .filter((other) => other !== seat)
            .map((other) => ({
              name: characterOf(story, other) ?? nameOf(other),
              note: billing(story, other),
            })),
          ...(antagonist ? [{ name: antagonist.name, note: t`The antagonist`, text: antagonist.look }] : []),
          ...(world ? [{ name: world.name, note: t`The Other World`, text: world.description }] : []),
        ],
      },
      {
        title: t`The story so far`,
        entries: [...chapters(story), ...facts([t`The ending we hope for`, story.hope])],
      },
      { title: t`Your moves`, entries: moves(story, seat) },
    ],
  };
}

function billing(story: Story, seat: string) {
  if (seat === story.heroine_player) return t`The heroine, played by ${nameOf(seat)}`;
  if (seat === story.narrator) return t`The narrator`;
  return characterOf(story, seat) ? t`A companion, played by ${nameOf(seat)}` : t`No companion yet`;
}

function portrayal(story: Story, seat: string): Entry[] {
  const heroine = seat === story.heroine_player && find("heroines", story.heroine);
  if (heroine) {
    const { look, home, struggle } = heroine;
    return facts([t`Look`, look], [t`Home`, home], [t`Struggle`, struggle]);
  }
  const companion = find("companions", playerOf(story, seat)?.companion);
  return facts(
    [t`Look`, companion?.look],
    [t`Talent`, companion?.talent],
    [t`Flaw`, companion?.flaw],
    [t`Likes her because`, companion?.reason],
    [t`Trouble`, companion?.trouble],
  );
}

function chapters(story: Story): Entry[] {
  return chaptersOf(story).map((chapter) => {
    const faced = challengeIn(chapter);
    return {
      name: dotted(t`Chapter ${chapter.number}`, chapter.title),
      note: faced && dotted(MOVES[faced.move], outcome(faced).words),
    };
  });
}

function moves(story: Story, seat: string): Entry[] {
  if (seat === story.heroine_player) {
    return CHALLENGE_MOVES.map(({ name, about, results }) => ({ name, text: about, results }));
  }
  return (seat === story.narrator ? NARRATOR_MOVES : COMPANION_MOVES).map(({ name, cost, brief }) => ({
    name,
    note: cost ? plural(cost, "{0} drama point", "{0} drama points") : t`Free`,
    text: brief,
  }));
}
