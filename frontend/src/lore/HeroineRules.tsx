import { t } from "../language";
import { CHALLENGE_MOVES, COMPANION_MOVES, type HeroineMove, NARRATOR_MOVES } from "./heroineMoves";
import { AT_THE_TABLE, BASICS, THE_CHALLENGE } from "./heroinePrimer";
import { type Chapters, Reference, topic } from "./Reference";

const priced = (move: HeroineMove) => topic({ ...move, note: move.cost ? t`Pay ${move.cost}` : t`Free` });

const CHAPTERS: Chapters = [
  [t`How to play`, BASICS.map((each) => topic(each))],
  [
    t`The heroine's moves`,
    [
      topic(THE_CHALLENGE),
      ...CHALLENGE_MOVES.map(({ name, about, results }) =>
        topic({
          name,
          origin: "book",
          lines: [about, ...results.map(([total, outcome]) => t`${total}: ${outcome}.`)],
        }),
      ),
    ],
  ],
  [t`A companion's moves`, COMPANION_MOVES.map(priced)],
  [t`The narrator's moves`, NARRATOR_MOVES.map(priced)],
  [t`What if…`, AT_THE_TABLE.map((each) => topic(each))],
];

export function HeroineRules() {
  return (
    <Reference
      label={t`Search the rules`}
      placeholder={t`Help, points, ending…`}
      draft="lore:heroine-rules"
      nothing={t`The rules do not say`}
      chapters={() => CHAPTERS}
    />
  );
}
