import { t } from "../language";
import { CHAPTER_STEPS } from "./heroineMoves";
import type { Topic } from "./primer";

export const BASICS: Topic[] = [
  {
    name: t`What is this game?`,
    origin: "book",
    lines: [
      t`You make up a story together, out loud. It is about a girl who finds her way into a magical Other World, makes some odd friends, and comes home a little more grown up.`,
      t`Nobody wins or loses. If you all like the story, you did it right.`,
      t`You do not have to learn any of this first. The Story tab always says whose turn it is, and what you can do.`,
    ],
  },
  {
    name: t`Who plays what?`,
    origin: "book",
    lines: [
      t`You need three to six players.`,
      t`One plays the heroine for the whole story. It is usually the youngest. She has a name, an age from 8 to 18, a look, a home, and a struggle: something that she finds hard.`,
      t`One is the narrator, who tells what the Other World is like and plays the antagonist, the baddie of the story. The oldest usually goes first.`,
      t`Everybody else plays a companion, a friend that she meets there. A companion has a talent, a flaw, a reason to like her, and some trouble of their own.`,
    ],
  },
  {
    name: t`How a story starts`,
    origin: "house",
    origin_note: t`That the theme is a secret is ours.`,
    lines: [
      t`First comes the introduction. The heroine's player tells us about her ordinary life, and picks somebody to tell about an everyday problem that she has.`,
      t`Before it is sorted out, the narrator whisks her off to the Other World and says what she sees first.`,
      t`The narrator also picks a secret theme to test her with: confusion, fear or temptation.`,
      t`A companion can join now, or in any chapter before its Challenge is announced.`,
    ],
  },
  {
    name: t`How a chapter goes`,
    origin: "house",
    origin_note: t`That a new companion moves at once, and that a player can be marked away, is ours.`,
    lines: [
      ...CHAPTER_STEPS.map((step, index) => `${index + 1}. ${step}`),
      t`Every companion makes one move before she rolls, even one who has only just joined. If a player has left the room, they can be marked away, so that nobody has to wait.`,
    ],
  },
  {
    name: t`Drama points`,
    origin: "house",
    origin_note: t`Who is taken from when the pile is empty is partly ours.`,
    lines: [
      t`There are always 14. Each companion player starts with 1, and the rest are in the pile. The heroine never has any.`,
      t`When you pay points, they go in the pile. When you earn points, they come out of it.`,
      t`If the pile is empty, you take them one at a time from whoever else has the most. If it is a tie, you pick. If there is nobody to take from, you get fewer.`,
      t`When you earn by getting in trouble, you never take from somebody who also got in trouble in this chapter.`,
    ],
  },
  {
    name: t`Injuries`,
    origin: "book",
    lines: [
      t`An Injury is one thing that a character cannot do for a while. It does not have to hurt: “cannot stop hiccuping” is a fine one.`,
      t`If the heroine is injured before she rolls, she takes 1 off her total in that chapter only.`,
      t`It is gone when the next chapter ends. If you do not like your Injury, say so, and it can be changed.`,
    ],
  },
  {
    name: t`Divisions`,
    origin: "book",
    lines: [
      t`A Division splits two characters up. Maybe a wall is between them, or maybe a quarrel. Everybody else picks a side.`,
      t`They are together again when the next chapter ends. If you do not like a Division, say so, and it can be changed.`,
    ],
  },
  {
    name: t`How a story ends`,
    origin: "book",
    lines: [
      t`After three chapters or more, the narrator can start the conclusion. All Injuries and Divisions are gone.`,
      t`Talk about how heroic she was. The heroine's player has the last word. Then talk about how successful she was. The narrator has the last word on that.`,
      t`The narrator or companion player with the fewest drama points tells the ending. If it is a tie, the heroine's player picks. When a companion player tells it, the magic stays behind. When the narrator does, a little follows her home.`,
      t`The ending has three parts: the Other World as she leaves it, the way home, and one last everyday problem. The heroine's player tells that one, and this time she wins like a true heroine.`,
    ],
  },
];

export const THE_CHALLENGE: Topic = {
  name: t`The Challenge`,
  origin: "house",
  origin_note: t`That the narrator's point goes by the total, and not by the bare dice, is ours.`,
  lines: [
    t`Each chapter ends with a big test. The heroine picks one of her three moves, and rolls two dice.`,
    t`Add the help from her companions. Take off their trouble. Take off 1 more if she was injured in this chapter. That is her total.`,
    t`It tells you two things: was she successful (did it work?) and was she heroic (was she brave, kind or wise?).`,
    t`She cannot pick Be Heroic three chapters in a row, or Be Successful either.`,
    t`Whenever her total is 7 or less, the narrator earns 1 drama point.`,
  ],
};

export const AT_THE_TABLE: Topic[] = [
  {
    name: t`It is too scary`,
    origin: "house",
    lines: [
      t`Tap the pause button at the top of the screen. Everybody stops, and the app does not say who tapped it. You never have to explain.`,
      t`To keep something out of the story for good, add it to Lines and veils, here in Lore.`,
    ],
  },
  {
    name: t`I am stuck for ideas`,
    origin: "house",
    lines: [
      t`Ask the table! Or look in the Box of ideas, here in Lore. The first thing that pops into your head is usually good enough.`,
    ],
  },
  {
    name: t`I tapped the wrong thing`,
    origin: "house",
    lines: [t`Tap Undo. If you cannot, because it was a roll or somebody else's move, ask the host.`],
  },
  {
    name: t`It is bedtime`,
    origin: "house",
    lines: [
      t`The host can stop for today, and the story waits for you. Or the host can wrap up now, which goes straight to the ending, even before chapter 3.`,
    ],
  },
];
