import { catalogMoves, figures, narratorMoves, storybooks } from "../api/catalog";
import type { Move } from "../api/types";
import { ChangeThis } from "../homebrew/ChangeThis";
import { t } from "../language";
import { originWords } from "../sheet/search";
import { Entry, Provenance } from "./Entry";
import { MoveEntry, wordsOf } from "./MoveEntry";
import { PRIMER } from "./primer";
import { type Chapters, type Found, Reference, topic } from "./Reference";
import { Improvements, movesOf, StorybookEntry } from "./StorybookEntry";

export function Rules() {
  return (
    <Reference
      label={t`Search the rules`}
      placeholder={t`Boons, stun, glamour…`}
      draft="lore:rules"
      nothing={catalogMoves() && t`The rules are silent on that`}
      chapters={chapters}
    />
  );
}

/** A storybook's moves lie inside it, and come out only for a search. */
function chapters(search: string): Chapters {
  const books = storybooks() ?? [];
  const offered = (catalogMoves() ?? []).filter(({ retired }) => !retired);
  const moves = (...kinds: Move["kind"][]) =>
    offered
      .filter(({ kind }) => kinds.includes(kind))
      .map((move): Found => {
        const from = books.find((book) => movesOf(book).includes(move.key))?.name;
        return {
          words: [...wordsOf(move), from ?? ""],
          draw: (open) => <MoveEntry key={move.key} move={move} from={from} open={open} />,
        };
      });
  return [
    [t`How to play`, [...PRIMER.map((each) => topic(each)), advancedImprovements()]],
    [t`Basic moves`, moves("basic")],
    [t`Our own moves`, moves("custom")],
    [
      t`Storybooks`,
      books.map((book) => ({
        words: [
          book.name,
          book.text ?? "",
          originWords(book.origin),
          ...book.stat_lines.map(({ name }) => name),
          ...(book.improvements ?? []).map(({ label }) => label),
        ],
        draw: (open) => <StorybookEntry key={book.key} book={book} open={open} />,
      })),
    ],
    [t`Storybook moves`, search ? moves("storybook", "fairytale") : []],
    [t`Item moves`, moves("item")],
    [t`Realm moves`, search ? moves("realm") : []],
    [t`Optional moves`, moves("optional")],
    [
      t`The narrator's moves`,
      (narratorMoves() ?? []).map((move) =>
        topic(
          { ...move, lines: move.text ? [move.text] : [] },
          <ChangeThis section="narrator_moves" entry={move.key} />,
        ),
      ),
    ],
  ];
}

function advancedImprovements(): Found {
  const name = t`Advanced improvements`;
  const options = figures()?.advanced_improvements ?? [];
  return {
    words: [name, ...options.flatMap(({ label, text }) => [label, text])],
    draw: (open) => (
      <Entry key={name} name={name} open={open}>
        <Improvements options={options} />
        <Provenance of={{ origin: "book" }} />
      </Entry>
    ),
  };
}
