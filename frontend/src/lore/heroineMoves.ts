import { t } from "../language";
import type { Topic } from "./primer";

/** The rules reference shows its `lines`, and the printed card its `brief`. */
export interface HeroineMove extends Topic {
  cost: number;
  brief: string;
}

export const CHAPTER_STEPS = [
  t`The narrator says where you are, and offers choices.`,
  t`Each companion helps the heroine or gets in trouble.`,
  t`The narrator announces the Challenge, and the heroine rolls.`,
  t`The narrator tells how it turns out, and ends the chapter.`,
];

export const CHALLENGE_MOVES: { name: string; about: string; results: [total: string, outcome: string][] }[] =
  [
    {
      name: t`Be Heroic`,
      about: t`Pick this when doing the right thing matters most. You are heroic whatever the dice say.`,
      results: [
        [t`8 or more`, t`Heroic, and it works`],
        [t`7 or less`, t`Heroic, but it does not work`],
      ],
    },
    {
      name: t`Be Successful`,
      about: t`Pick this when it simply has to work. You succeed whatever the dice say.`,
      results: [
        [t`8 or more`, t`It works, and you are heroic`],
        [t`7 or less`, t`It works, but you are not heroic`],
      ],
    },
    {
      name: t`Take a Chance`,
      about: t`All or nothing! The roll is a little easier, and you may pick this as often as you like.`,
      results: [
        [t`7 or more`, t`Heroic, and it works`],
        [t`6 or less`, t`Not heroic, and it does not work`],
      ],
    },
  ];

export const COMPANION_MOVES: HeroineMove[] = [
  {
    name: t`Help the Heroine`,
    cost: 1,
    origin: "book",
    brief: t`Say how you help. The first helper gives her +2, and each one after that gives +1.`,
    lines: [
      t`Pay 1 drama point, and say how your companion helps. If you have no points, you cannot help this time.`,
      t`The first helper in a chapter adds 2 to her roll. Each helper after that adds 1.`,
      t`The narrator earns 1 point for each helper, up to 3 in a chapter.`,
    ],
  },
  {
    name: t`Get in Trouble`,
    cost: 0,
    origin: "house",
    origin_note: t`The book is in two minds about which roll takes off 2. We say the first low one.`,
    brief: t`Roll two dice. On 9 or more, earn 2. On 8 or less, earn 3, and she gets −2 (or −1 after the chapter's first low roll).`,
    lines: [
      t`Say what mess your companion gets into, and roll two dice. This is how you earn drama points.`,
      t`On 9 or more, you earn 2 points, and it does the heroine no harm.`,
      t`On 8 or less, you earn 3 points, but her Challenge gets harder. The first such roll in a chapter takes 2 off her total. Each one after that takes off 1.`,
    ],
  },
  {
    name: t`Remember a Way Out`,
    cost: 2,
    origin: "house",
    origin_note: t`That each companion may do it once for a Challenge is ours.`,
    brief: t`When she does not succeed, say how things could be less bad. Not if you rolled 8 or less for trouble this chapter.`,
    lines: [
      t`When the heroine does not succeed, pay 2 drama points and remember something useful: a back door, a friend, a trick.`,
      t`She still did not succeed, but things are not as bad as they might have been.`,
      t`You can do it once for each Challenge, but not if you rolled 8 or less for trouble in this chapter. You are too busy!`,
    ],
  },
  {
    name: t`Become the Narrator`,
    cost: 4,
    origin: "house",
    origin_note: t`That the old narrator may bring back an earlier companion is ours.`,
    brief: t`Ask after she rolls. You take over as the chapter ends. If several ask, the youngest gets it, and the others keep their points.`,
    lines: [
      t`If you have 4 drama points, you may ask for this after the heroine rolls. You pay, and take over, as the chapter ends.`,
      t`If several people ask, the youngest who still has 4 points gets it. The others pay nothing.`,
      t`Your companion steps into the background. The old narrator plays a companion now: a new one, or one that they played before. Everybody keeps the points that they have left.`,
    ],
  },
];

export const NARRATOR_MOVES: HeroineMove[] = [
  {
    name: t`Offer a choice`,
    cost: 0,
    origin: "book",
    brief: t`Give two or more ways to go on. If things look too grim, have something helpful happen.`,
    lines: [
      t`Give the players two or more ways to go on, and let them decide. It is free, and you can do it often.`,
      t`If things look too grim, you can also make something helpful happen.`,
    ],
  },
  {
    name: t`Injure or divide the heroine`,
    cost: 0,
    origin: "book",
    brief: t`From chapter 3 on, give her one Injury or one Division in a chapter.`,
    lines: [
      t`From chapter 3 on, you may give the heroine one Injury or one Division in each chapter. It is free.`,
    ],
  },
  {
    name: t`Feature the Antagonist`,
    cost: 2,
    origin: "house",
    origin_note: t`That it works in chapters 1 and 2, and that nothing more can be bought against her, is ours.`,
    brief: t`Once in any chapter, before the Challenge. Now she may get one Injury and one Division in all.`,
    lines: [
      t`Pay 2 drama points, and the antagonist turns up in person. You can do it once in a chapter, before the Challenge.`,
      t`Now you may give the heroine one Injury and one Division in this chapter, even in chapter 1 or 2. That is the most that she can ever get in a chapter.`,
    ],
  },
  {
    name: t`Injure or divide a companion`,
    cost: 1,
    origin: "house",
    origin_note: t`That it is once for a Challenge, and in any chapter, is ours.`,
    brief: t`Once, after she rolls. You may not divide companions at two Challenges in a row.`,
    lines: [
      t`After the heroine rolls, you may pay 1 drama point to give one companion an Injury or a Division.`,
      t`You can do it once for each Challenge. If companions were divided at the last Challenge, it has to be an Injury this time.`,
    ],
  },
];
