import { catalogItems, figures } from "../api/catalog";
import { t } from "../language";
import { summary } from "../sheet/tags";
import { Choices } from "../ui/Choices";
import { type Draft, itemsOf, popularityOf, type Step, type StepProps, type Storybook } from "./draft";

export const itemsStep: Step = {
  slug: "items",
  title: t`What have you kept?`,
  Body,
  status: (draft, book) => t`${wealthLeft(draft, book)} of ${budgetAt(popularityOf(draft))} wealth left`,
  lacks: (draft, book) =>
    wealthLeft(draft, book) < 0 && t`That is more than you may keep. Put something back.`,
};

export function budgetAt(popularity: number | undefined) {
  return figures()?.item_budgets.find((budget) => budget.popularity === popularity)?.wealth ?? 0;
}

function onOffer(book: Storybook | undefined) {
  return (catalogItems() ?? [])
    .filter(({ key }) => book?.starting_items?.includes(key))
    .sort((a, b) => a.wealth - b.wealth);
}

function wealthLeft(draft: Draft, book: Storybook | undefined) {
  const kept = onOffer(book).filter(({ key }) => draft.items.includes(key));
  return kept.reduce((left, { wealth }) => left - wealth, budgetAt(popularityOf(draft)));
}

function Body({ draft, book, change }: StepProps) {
  const left = wealthLeft(draft, book);
  const kept = itemsOf(draft, book);
  const options = onOffer(book)
    .filter(({ key, retired }) => !retired || kept.includes(key))
    .map((item) => ({
      value: item.key,
      label: item.name,
      disabled: item.wealth > left && !kept.includes(item.key),
      description: (
        <>
          <span class="creation-note rubric">{summary(item)}</span> {item.text}
        </>
      ),
    }));
  return (
    <>
      <p class="aside">{t`Take treasures worth up to ${budgetAt(popularityOf(draft))} wealth in all.`}</p>
      <Choices
        multiple
        label={t`Starting items`}
        hideLabel
        variant="cards"
        options={options}
        value={kept}
        onChange={(items) => change({ items })}
      />
    </>
  );
}
