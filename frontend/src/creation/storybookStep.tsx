import { storybooks } from "../api/catalog";
import { Emblem } from "../art/Emblem";
import { campaign, narrating, party } from "../campaign/state";
import { t } from "../language";
import { OriginBadge } from "../ui/Badge";
import { Choices } from "../ui/Choices";
import type { Step, StepProps, Storybook } from "./draft";

export const storybookStep: Step = {
  slug: "storybook",
  title: t`Choose your storybook`,
  Body,
  status: (_, book) => t`The ${book?.name} it is.`,
  lacks(_, book) {
    if (!book) return t`Choose a storybook to go on.`;
    if (isBarred(book)) return t`This tale has no ${book.name}. Choose another; the rest is kept.`;
    const holder = narrating.value ? undefined : holderOf(book);
    return holder
      ? t`${holder.true_name} has just become the ${book.name}. Choose another; the rest is kept.`
      : false;
  },
};

function isBarred({ key }: Storybook) {
  return !narrating.value && campaign.value?.options.barred_storybooks.includes(key);
}

function holderOf(book: Storybook) {
  return party.value.find(({ storybook }) => storybook === book.key);
}

function Body({ book: chosen, change }: StepProps) {
  const books = (storybooks() ?? []).filter((book) => !book.retired && !isBarred(book));
  const options = books.map((book) => {
    const holder = holderOf(book);
    const disabled = Boolean(holder) && !narrating.value;
    return {
      value: book.key,
      label: book.name,
      art: <Emblem of={book.key} />,
      disabled,
      description: (
        <>
          {holder && <strong class="creation-note">{t`Taken by ${holder.true_name}`}</strong>}
          {!disabled && book.text}
          {!disabled && book === chosen && (
            <span class="creation-note">
              <OriginBadge origin={book.origin} /> <em>{book.origin_note}</em>
            </span>
          )}
        </>
      ),
    };
  });
  return (
    <>
      <p class="aside">{t`What kind of fairytale are you? It gives you your moves and your treasures.`}</p>
      <Choices
        label={t`Storybook`}
        hideLabel
        variant="cards"
        options={options}
        value={options.find(({ value, disabled }) => value === chosen?.key && !disabled)?.value}
        onChange={(storybook) => change({ storybook, moves: [] })}
      />
      <p class="aside small">
        {t`A badge tells where a rule comes from: the book, inferred where the book leaves a gap, or a house rule of Fablekeep's own.`}
      </p>
    </>
  );
}
