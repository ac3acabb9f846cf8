import type { Schemas } from "../api/types";
import { Emblem } from "../art/Emblem";
import { ChangeThis } from "../homebrew/ChangeThis";
import { t } from "../language";
import { ruleOf } from "../moves/Rule";
import { statName } from "../sheet/stats";
import { signed } from "../ui/signed";
import { Entry, Provenance } from "./Entry";
import { MoveEntry } from "./MoveEntry";

type Storybook = Schemas["CatalogStorybook"];

const LINE_STATS = ["courage", "brawn", "cunning", "wisdom"] as const;

export function movesOf({ moves = [], fairytale_move }: Storybook) {
  return fairytale_move ? [...moves, fairytale_move] : moves;
}

export function StorybookEntry({ book, open }: { book: Storybook; open: boolean }) {
  const roles = {
    [book.signature_move ?? ""]: t`signature move`,
    [book.fairytale_move ?? ""]: t`fairytale move`,
  };
  return (
    <Entry name={book.name} note={t`best at ${statName(book.best_stat)}`} open={open}>
      <div class="row">
        <Emblem of={book.key} size={64} />
        <p class="aside grow">{book.text}</p>
      </div>
      <StatLines book={book} />
      <div>
        <h3 class="rubric">{t`Moves: start with ${book.starting_moves}`}</h3>
        <div class="list">
          {movesOf(book).map((key) => {
            const move = ruleOf(key);
            return move && !move.retired && <MoveEntry key={key} move={move} from={roles[key]} />;
          })}
        </div>
      </div>
      <h3 class="rubric">{t`Improvements`}</h3>
      <Improvements options={book.improvements ?? []} />
      <Provenance of={book} />
      <ChangeThis section="storybooks" entry={book.key} />
    </Entry>
  );
}

export function Improvements({ options }: { options: { key: string; label: string; text?: string }[] }) {
  return (
    <ul>
      {options.map(({ key, label, text }) => (
        <li key={key}>
          {label} {text && <p class="aside small">{text}</p>}
        </li>
      ))}
    </ul>
  );
}

function StatLines({ book }: { book: Storybook }) {
  return (
    <table class="stat-lines">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t`Stat line`}</span>
          </th>
          {LINE_STATS.map((stat) => (
            <th key={stat} scope="col">
              {statName(stat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {book.stat_lines.map((line) => (
          <tr key={line.name}>
            <th scope="row">{line.name}</th>
            {LINE_STATS.map((stat) => (
              <td key={stat}>{signed(line[stat])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
