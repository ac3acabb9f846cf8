import { catalogMoves, storybooks } from "../api/catalog";
import { campaign } from "../campaign/state";
import { t } from "../language";
import { OriginBadge } from "../ui/Badge";
import { Card } from "../ui/Card";
import { Choices } from "../ui/Choices";
import { type Draft, movesOf, type Step, type StepProps, type Storybook, signatureOf } from "./draft";

export const movesStep: Step = {
  slug: "moves",
  title: t`What can you do?`,
  Body,
  status(draft, book) {
    const left = picksLeft(draft, book);
    return left ? t`${left} to pick, now or later` : t`That is all of them.`;
  },
  lacks: (draft, book) => picksLeft(draft, book) < 0 && t`That is too many moves. Put one back.`,
};

function picksLeft(draft: Draft, book: Storybook | undefined) {
  return (book?.starting_moves ?? 0) - signatureOf(book).length - movesOf(draft, book).length;
}

function cards(keys: readonly string[] = [], chosen: string[]) {
  return keys
    .flatMap((key) => catalogMoves()?.find((move) => move.key === key) ?? [])
    .filter(({ key, retired }) => !retired || chosen.includes(key))
    .map(({ key, name, text, origin, origin_note }) => ({
      value: key,
      label: name,
      description: (
        <>
          {text}
          <span class="creation-note">
            <OriginBadge origin={origin} /> {chosen.includes(key) && <em>{origin_note}</em>}
          </span>
        </>
      ),
    }));
}

function Body({ draft, book, change }: StepProps) {
  if (!book) return null;
  const chosen = movesOf(draft, book);
  const room = chosen.length + picksLeft(draft, book);
  const isOwn = (key: string) => book.moves?.includes(key);
  const lenders = (storybooks() ?? []).filter((other) => other !== book && !other.retired);

  // One more than there is room for takes the place of the oldest.
  function choose(moves: string[]) {
    const borrowed = moves.findLast((key) => !isOwn(key));
    change({ moves: room ? moves.filter((key) => isOwn(key) || key === borrowed).slice(-room) : [] });
  }

  const picking = { multiple: true, variant: "cards", value: chosen, onChange: choose } as const;
  return (
    <>
      {cards(signatureOf(book), []).map(({ value, label, description }) => (
        <Card key={value} variant="gilded">
          <p class="rubric">{t`Every ${book.name} has`}</p>
          <h3>{label}</h3>
          <p class="small">{description}</p>
        </Card>
      ))}
      <Choices
        {...picking}
        label={book.signature_move ? t`Pick ${room} more` : t`Pick ${room}`}
        options={cards(book.moves, chosen).filter(({ value }) => value !== book.signature_move)}
      />
      {campaign.value?.options.borrowed_moves && (
        <div>
          <p class="aside">{t`The narrator lets one of them come from another storybook.`}</p>
          {lenders.map(({ key, name, moves }) => {
            const options = cards(moves, chosen).filter(({ value }) => !isOwn(value));
            const lent = options.find(({ value }) => chosen.includes(value));
            return (
              <details key={key}>
                <summary>{lent ? `${name}: ${lent.label}` : name}</summary>
                <Choices {...picking} label={t`The ${name}'s moves`} hideLabel options={options} />
              </details>
            );
          })}
        </div>
      )}
    </>
  );
}
