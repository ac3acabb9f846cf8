import { rows } from "../campaign/state";
import { listed, t } from "../language";
import {
  calledIn,
  challengeIn,
  chapterOf,
  chaptersOf,
  characterOf,
  heroineOf,
  movesIn,
  roleOf,
  type Story,
  shortNameOf,
} from "./cast";
import { mayDo } from "./turns";

const INTRODUCTION = [t`Home`, t`A problem`, t`The way in`];
const CHAPTER = [t`Scene`, t`Challenge`, t`Outcome`];
const CONCLUSION = [t`Verdicts`, t`Farewell`, t`Going home`, t`Last test`];

/** As much of a story as tells where it stands, which the Display knows too. */
type Standing = Pick<
  Story,
  | ("id" | "phase" | "chapter" | "way_in" | "opener" | "heroine_player" | "waiting_for" | "owed_to")
  | ("heroism" | "success" | "teller" | "parts_told")
>;

/** The part of the story that we are in, its steps, and which of them we are at. */
export function whereabouts(story: Standing) {
  const chapter = (at: number) => ({ heading: t`Chapter ${story.chapter}`, steps: CHAPTER, at });
  switch (story.phase) {
    case "introduction":
      return { heading: t`Introduction`, steps: INTRODUCTION, at: story.way_in ? 2 : story.opener ? 1 : 0 };
    case "chapter":
      return chapter(0);
    case "challenge":
      return chapter(1);
    case "aftermath":
      return chapter(2);
    case "between":
      return { heading: t`After chapter ${story.chapter}`, steps: [], at: 0 };
    case "conclusion":
      return { heading: t`Conclusion`, steps: CONCLUSION, at: isJudged(story) ? story.parts_told + 1 : 0 };
    case "ended":
      return { heading: t`The End`, steps: [], at: 0 };
  }
}

function isJudged(story: Standing) {
  return Boolean(story.heroism && story.success && story.teller);
}

/** The story's first step, which belongs to the heroine's player. */
export function isAtHome(story: Standing) {
  return story.phase === "introduction" && !story.opener && !story.way_in;
}

/** Whose turn it is. Where the rules wait only for the narrator, somebody else may have to speak first. */
export function awaited(story: Standing, chooser = chooserIn(story)) {
  if (chooser && story.phase === "chapter" && !story.owed_to) return [chooser];
  if (isAtHome(story)) return [story.heroine_player];
  const waiting = story.waiting_for ?? [];
  const speaker = firstSpeaker(story);
  return speaker && !story.owed_to && !waiting.includes(speaker) ? [speaker, ...waiting] : waiting;
}

function chooserIn(story: Standing) {
  return rows("choices").find((choice) => choice.story === story.id && choice.open)?.seat ?? null;
}

function firstSpeaker(story: Standing) {
  if (story.phase === "aftermath") return story.heroine_player;
  return story.phase === "introduction" && !story.way_in ? story.opener : undefined;
}

export function turnWords(story: Story, seat: string | undefined) {
  const waiting = awaited(story);
  const [first] = waiting;
  if (seat && waiting.includes(seat)) return t`Your turn`;
  if (seat && mayDo(story, seat, "get-in-trouble"))
    return t`${shortNameOf(first)}'s turn, and you have a move`;
  return waiting.length > 1
    ? t`Waiting for ${listed(waiting.map(shortNameOf))}`
    : t`${shortNameOf(first)}'s turn`;
}

/** What to do now, said to one seat, or without one to the whole table. */
export function guide(story: Story, seat?: string) {
  if (story.owed_to) {
    return story.owed_to === seat
      ? t`The pile is empty, so take from whoever has the most. It's a tie, so you pick.`
      : t`The pile is empty. ${shortNameOf(story.owed_to)} picks whose drama point to take.`;
  }
  return GUIDES[story.phase]({
    story,
    seat,
    role: roleOf(story, seat),
    her: heroineOf(story),
    narrator: shortNameOf(story.narrator),
  });
}

interface Moment {
  story: Story;
  seat: string | undefined;
  role: ReturnType<typeof roleOf>;
  her: string;
  narrator: string;
}

const GUIDES: Record<Story["phase"], (moment: Moment) => string> = {
  introduction,
  chapter,
  challenge,
  aftermath,
  between,
  conclusion,
  ended: ({ her }) => t`${her} is home, and not quite the same as before.`,
};

function introduction({ story, seat, role, her, narrator }: Moment) {
  if (story.way_in) {
    return role === "narrator"
      ? t`Tell how ${her} crosses over, and the first thing she sees. Then begin chapter 1.`
      : t`${narrator} tells how ${her} finds the Other World, and what she sees first.`;
  }
  if (story.opener) {
    const problem =
      story.opener === seat
        ? t`Tell of an everyday problem for ${her}.`
        : t`${shortNameOf(story.opener)} tells of an everyday problem for ${her}.`;
    const then =
      role === "narrator"
        ? t`Before it is solved, pick her way into the Other World.`
        : t`Before it is solved, magic will find her.`;
    return `${problem} ${then}`;
  }
  if (role === "heroine")
    return t`Show us ${her} on an ordinary day. Where does she live? What is hard for her?`;
  if (role === "narrator")
    return t`Listen for what matters to ${her}, and dream up a foe for her. Soon you will whisk her away.`;
  return t`${shortNameOf(story.heroine_player)} shows us ${her} at home. Do you spot any hints of magic?`;
}

function chapter({ story, seat, role, her, narrator }: Moment) {
  const [decider] = awaited(story);
  if (decider && decider !== story.narrator) {
    return t`${calledIn(story, decider)} has a choice to make. There is no wrong answer.`;
  }
  if (role === "narrator") {
    return t`Tell where ${her} is and who is there. Ask what everyone does, and build up to one big test.`;
  }
  if (role === "heroine") return t`Say what ${her} does. No dice yet: her Challenge comes at the end.`;
  if (!role || !seat) return t`${narrator} sets the scene. Each companion helps ${her} or gets in trouble.`;
  const companion = calledIn(story, seat);
  if (!characterOf(story, seat))
    return t`Listen to the scene, and bring in your companion when ${her} could use a friend.`;
  if (movesIn(chapterOf(story)).some((move) => move.seat === seat))
    return t`You have made your move for this chapter. Keep telling us what ${companion} does.`;
  return mayDo(story, seat, "help-the-heroine")
    ? t`Say what ${companion} does. Once in this chapter, help ${her} or get in trouble.`
    : t`Say what ${companion} does. Once in this chapter, get in trouble to earn drama points.`;
}

function challenge({ story, seat, role, her }: Moment) {
  if (awaited(story).includes(story.heroine_player)) {
    return role === "heroine"
      ? t`How does ${her} face it? Pick what matters most to her, and the dice will roll.`
      : t`${her} picks how to face the Challenge, and rolls two dice.`;
  }
  if (!seat || !awaited(story).includes(seat))
    return t`The Challenge is here! ${her} rolls once every companion has made a move.`;
  return mayDo(story, seat, "help-the-heroine")
    ? t`The Challenge is here! Before ${her} can roll, help her or get in trouble.`
    : t`The Challenge is here! Before ${her} can roll, you must get in trouble.`;
}

function aftermath({ story, role, her, narrator }: Moment) {
  if (role === "narrator") return t`Hear what ${her} and her friends do, then tell how it all turns out.`;
  if (role === "companion")
    return t`Hear what ${her} does, and add your part. Then ${narrator} tells how it turns out.`;
  const faced = challengeIn(chapterOf(story));
  const result = faced?.heroic
    ? faced.successful
      ? t`${her} is daring, clever or kind, and wins through.`
      : t`${her} is daring, clever or kind, but does not win.`
    : faced?.successful
      ? t`${her} is scared, muddled or selfish, but wins through.`
      : t`${her} is scared, muddled or selfish, and does not win.`;
  return `${result} ${role === "heroine" ? t`Tell us how.` : t`${shortNameOf(story.heroine_player)} tells how.`}`;
}

function between(moment: Moment) {
  return [handover(moment), nextPage(moment)].filter(Boolean).join(" ");
}

function handover({ story, seat, role, narrator }: Moment) {
  const former = chaptersOf(story).at(-1)?.narrator;
  if (former === story.narrator) return undefined;
  if (role === "narrator") return t`You are the narrator now, and the secrets are yours!`;
  return seat === former ? t`You play a companion now.` : t`${narrator} is the narrator now!`;
}

function nextPage({ story, role, her, narrator }: Moment) {
  const mayEnd = mayDo(story, story.narrator, "conclude");
  if (role === "narrator") {
    return mayEnd
      ? t`Think of a strange new place and begin a chapter, or bring ${her} home.`
      : t`Think of a strange new place and begin a chapter.`;
  }
  return mayEnd
    ? t`Take a breath. ${narrator} will turn the page, or bring ${her} home.`
    : t`Take a breath. ${narrator} will turn the page.`;
}

function conclusion({ story, seat, her }: Moment) {
  if (!story.heroism || !story.success) return t`Look back over the Challenges together. How did ${her} do?`;
  if (!story.teller) return t`Whoever has the fewest drama points tells the ending, and it is a tie.`;
  const [mine, teller] = [story.teller === seat, shortNameOf(story.teller)];
  if (story.part === "other-world") {
    return mine
      ? t`Tell how ${her} leaves the Other World. What of her friends, and her foe? Will she be missed?`
      : t`${teller} tells how ${her} leaves the Other World, and what becomes of her friends and her foe.`;
  }
  if (story.part === "way-home") {
    const journey = mine ? t`Tell how ${her} gets home.` : t`${teller} tells how ${her} gets home.`;
    return `${journey} ${story.magic_follows_her_home ? t`A little magic follows her.` : t`The magic stays behind.`}`;
  }
  return mine
    ? t`Tell of one last everyday problem. This time ${her} wins, like a true heroine.`
    : t`${teller} tells of one last everyday problem. This time ${her} wins, like a true heroine.`;
}
