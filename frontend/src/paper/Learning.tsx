import { catalogMoves, figures, storybooks } from "../api/catalog";
import type { Move } from "../api/types";
import { BLANK_MOVE, MoveFields } from "../homebrew/MoveFields";
import { language, t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { Stepper } from "../ui/Stepper";
import type { PartProps } from "./draft";
import { Lines } from "./Lines";

const asChoice = ({ key, name }: Move) => ({ value: key, label: name });

export function Moves({ draft, change, error }: PartProps) {
  const books = storybooks() ?? [];
  const catalog = (catalogMoves() ?? []).filter(({ secret }) => !secret);
  const own = books.find(({ key }) => key === draft.storybook)?.moves ?? [];
  const isShown = ({ key }: Move) => own.includes(key) || draft.moves.includes(key);
  const others = catalog
    .filter((move) => !isShown(move) && !move.retired)
    .filter(({ key, kind, needs }) => kind === "storybook" || kind === "custom" || needs === key)
    .filter(({ in_play }) => in_play)
    .map(({ key, name }) => {
      const book = books.find(({ moves }) => moves?.includes(key));
      return { value: key, label: book ? `${name} (${book.name})` : name };
    })
    .sort((a, b) => a.label.localeCompare(b.label, language));
  const advanceable = catalog.filter(
    ({ key, roll, in_play }) => (roll?.advanced && in_play) || draft.advanced_moves.includes(key),
  );
  return (
    <Section title={t`Moves`}>
      <Choices
        multiple
        label={t`Moves taken`}
        hint={
          draft.storybook
            ? t`Any stat or item that one gives is yours to copy.`
            : t`Choose a storybook first.`
        }
        error={error("moves")}
        options={catalog.filter(isShown).map(asChoice)}
        value={draft.moves}
        onChange={(moves) => change({ moves })}
      />
      <Select
        label={t`A move from elsewhere`}
        options={[{ value: "", label: t`Add one…` }, ...others]}
        value=""
        onChange={(key) => key && change({ moves: [...draft.moves, key] })}
      />
      <Lines
        lines={draft.custom_moves}
        unnamed={t`A move of your own`}
        onChange={(custom_moves) => change({ custom_moves })}
        draw={(move, edit, place) => (
          <MoveFields
            move={move}
            onChange={edit}
            error={(field) => error(`custom_moves.${place}.${field}`)}
          />
        )}
      />
      <Button icon="plus" onClick={() => change({ custom_moves: [...draft.custom_moves, BLANK_MOVE] })}>
        {t`A move of your own`}
      </Button>
      <Choices
        multiple
        label={t`Advanced moves`}
        options={advanceable.map(asChoice)}
        value={draft.advanced_moves}
        onChange={(advanced_moves) => change({ advanced_moves })}
      />
    </Section>
  );
}

export function Improvements({ draft, change }: PartProps) {
  const books = storybooks() ?? [];
  const takenFrom = (book: string) =>
    draft.improvements.filter(({ storybook }) => storybook === book).map(({ key }) => key);

  function list(storybook: string, label: string, options: { key: string; label: string }[] = []) {
    const rest = draft.improvements.filter((taken) => taken.storybook !== storybook);
    return (
      <Choices
        key={storybook}
        multiple
        label={label}
        options={options.map(({ key, label }) => ({ value: key, label }))}
        value={takenFrom(storybook)}
        onChange={(keys) => change({ improvements: [...rest, ...keys.map((key) => ({ storybook, key }))] })}
      />
    );
  }
  const lists = (own: boolean) =>
    books
      .filter(({ key }) => (key === draft.storybook) === own)
      .map(({ key, name, improvements }) => list(key, t`Taken as the ${name}`, improvements));
  const earlier = draft.improvements.filter(({ storybook }) => storybook && storybook !== draft.storybook);

  return (
    <Section title={t`Improvements`}>
      <p class="aside small">{t`These are ticked off, and not applied again.`}</p>
      {lists(true)}
      {list("", t`Advanced improvements`, figures()?.advanced_improvements)}
      <details>
        <summary>
          {earlier.length > 0
            ? t`From an earlier storybook (${earlier.length})`
            : t`From an earlier storybook`}
        </summary>
        <div class="stack">{lists(false)}</div>
      </details>
      <Stepper
        label={t`Earned, and still to choose`}
        max={99}
        value={draft.banked_improvements}
        onChange={(banked_improvements) => change({ banked_improvements })}
      />
    </Section>
  );
}
