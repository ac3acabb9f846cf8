import type { ComponentChildren } from "preact";
import { figures, storybooks } from "../api/catalog";
import type { Character, Item, Move } from "../api/types";
import { rows } from "../campaign/state";
import { plural, t } from "../language";
import { ruleOf } from "../moves/Rule";
import { Box } from "./Head";
import { addedTo, itemNote, movesOf, resultsOf } from "./words";

interface Props {
  character: Character;
}

const LINE_MM = 7;
const MOST_LINES = 28;

export function Lists({ character }: Props) {
  const moves = movesOf(character);
  const items = rows("items").filter((item) => item.character === character.id);
  const ofItems = new Set(items.map(({ move }) => move));
  const conditions = rows("conditions").filter((condition) => condition.character === character.id);
  return (
    <div class="printed-columns">
      <div>
        <Part title={t`Moves`}>
          {moves
            .filter(({ key, kind }) => kind !== "basic" && !ofItems.has(key))
            .map((move) => (
              <OwnMove key={move.key} character={character} move={move} />
            ))}
        </Part>
        <Part title={t`Basic moves`}>
          <p class="printed-note">{t`Two dice. 10+ goes well, 7–9 has a catch, and 6 or less is a miss.`}</p>
          <ul class="printed-pairs">
            {moves
              .filter(({ kind }) => kind === "basic")
              .map(({ key, name, needs }) => (
                <li key={key}>
                  {needs ? t`${name} (with magic)` : name} <Adds character={character} move={key} />
                </li>
              ))}
          </ul>
        </Part>
        <Ruled />
      </div>
      <div>
        <Items character={character} items={items} />
        {conditions.length > 0 && (
          <Part title={t`Conditions`}>
            <p>
              {conditions
                .map(({ name, tags }) => (tags.length > 0 ? `${name} (${tags.join(", ")})` : name))
                .join(" · ")}
            </p>
          </Part>
        )}
        <Improvements character={character} />
      </div>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Ruled() {
  const heights = Array.from({ length: MOST_LINES }, (_, line) => `${(line + 1) * LINE_MM}mm`);
  return (
    <div class="printed-ruled">
      <svg aria-hidden="true">
        {heights.map((y) => (
          <line key={y} x2="100%" y1={y} y2={y} />
        ))}
      </svg>
    </div>
  );
}

function Adds({ character, move }: Props & { move: string }) {
  return <span class="printed-note">{addedTo(character, move)}</span>;
}

function OwnMove({ character, move }: Props & { move: Move | undefined }) {
  if (!move) return null;
  return (
    <div class="printed-entry">
      <h3>{move.name}</h3> <Adds character={character} move={move.key} />
      <p>
        {move.text}
        {resultsOf(move).map(({ range, text, options }) => (
          <span key={range}>
            {" "}
            <b class="printed-band">{range}</b>&nbsp;{text}
            {options && <em> ({options})</em>}
          </span>
        ))}
      </p>
    </div>
  );
}

function Items({ character, items }: Props & { items: Item[] }) {
  return (
    <>
      <Part title={t`Items`}>
        {items.map((item) => (
          <div key={item.id} class="printed-entry">
            <h3>{item.name}</h3>
            <p class="printed-note">{itemNote(item)}</p>
            <OwnMove character={character} move={ruleOf(item.move ?? "")} />
          </div>
        ))}
      </Part>
      <Ruled />
    </>
  );
}

function Improvements({ character }: Props) {
  const taken = rows("improvements").filter((improvement) => improvement.character === character.id);
  const own = storybooks()?.find(({ key }) => key === character.storybook)?.improvements ?? [];
  const earlier = taken.filter(({ storybook }) => storybook && storybook !== character.storybook);
  const list = (book: string, options: { key: string; label: string }[]) =>
    options.map(({ key, label }) => (
      <li key={key}>
        <Box ticked={taken.some((each) => each.storybook === book && each.key === key)} /> {label}
      </li>
    ));
  return (
    <Part title={t`Improvements`}>
      <ul>
        {earlier.map(({ id, name }) => (
          <li key={id}>
            <Box ticked /> {name}
          </li>
        ))}
        {list(character.storybook, own)}
      </ul>
      <p class="printed-note">{t`After five:`}</p>
      <ul>{list("", figures()?.advanced_improvements ?? [])}</ul>
      {character.banked_improvements > 0 && (
        <p class="printed-note">
          {plural(
            character.banked_improvements,
            "{0} earned, and still to choose",
            "{0} earned, and still to choose",
          )}
        </p>
      )}
    </Part>
  );
}
