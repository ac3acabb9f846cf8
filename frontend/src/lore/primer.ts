import type { Schemas } from "../api/types";
import { t } from "../language";

export interface Topic {
  name: string;
  origin: Schemas["Origin"];
  origin_note?: string;
  /** Beside the name. */
  note?: string;
  lines: string[];
}

export const PRIMER: Topic[] = [
  {
    name: t`Rolling`,
    origin: "house",
    origin_note: t`That an item may take a stat past +3 is ours. The rest is the book's.`,
    lines: [
      t`Throw two dice, and add the move's stat, any boons, and the bonus of an item that you use, even past +3.`,
      t`On 10 or more it goes well. On 7 to 9 there is a catch. On 6 or less, the narrator usually makes a move. A move that you have advanced does something extra on 12 or more.`,
      t`The narrator never rolls.`,
    ],
  },
  {
    name: t`Boons`,
    origin: "house",
    origin_note: t`How boons wait for a friend's roll is ours. The rest is the book's.`,
    lines: [
      t`A boon is a little luck: +1 or −1 on anybody's roll. Spend as many as you like, before the dice fall.`,
      t`Those put on another character wait for their next roll, and come back to you if the scene ends first.`,
      t`They belong to the player, not the character, and they fade when the session ends. Spend them.`,
    ],
  },
  {
    name: t`Experience and improvements`,
    origin: "house",
    origin_note: t`That an improvement keeps until you want it is ours. The rest is the book's.`,
    lines: [
      t`Two of your stats are highlighted. Roll one of them and you mark experience, hit or miss.`,
      t`The fifth mark clears the track and earns an improvement from your storybook, which keeps until you want it. Each is taken once. After five, the advanced ones open too.`,
    ],
  },
  {
    name: t`Harm, hearts and healing`,
    origin: "house",
    origin_note: t`That terrible harm adds up, and the details of a deadly game, are ours.`,
    lines: [
      t`Harm is the weapon less the armor, and each point costs a heart. Bare hands are weapon 1, and a magical weapon ignores mundane armor.`,
      t`Terrible harm adds 1, as when a band attacks one person. One person who avoids serious harm takes none, as in magical armor against a mundane weapon. A band, or anybody in a deadly game, takes 1 less.`,
      t`Lose your last heart, and you must Live to Tell the Tale. The end of a scene gives back one heart and ends a stun; the end of a session gives back all. In a deadly game only a session heals, and by one.`,
    ],
  },
];
