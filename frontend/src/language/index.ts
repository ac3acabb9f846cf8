import { type ComponentChild, createElement, Fragment } from "preact";
import { catalog, language } from "./catalog";

export { language };

type Value = string | number | null | undefined;

const plurals = new Intl.PluralRules(language);
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  plurals.resolvedOptions().pluralCategories.includes(form as Intl.LDMLPluralRule),
);

/** A message in the reader's language. The catalog knows t`Roll ${move}` as "Roll {0}". */
export function t(parts: TemplateStringsArray, ...values: Value[]) {
  return filled(translated(parts), values).join("");
}

/** The same, where the values may be elements. */
export function rich(parts: TemplateStringsArray, ...values: ComponentChild[]) {
  return createElement(Fragment, null, ...filled(translated(parts), values));
}

/** In `one` and `other`, {0} is the count, and {1} the first of the values. */
export function plural(count: number, one: string, other: string, ...values: Value[]) {
  const forms = catalog[one];
  const form = forms?.[FORMS.indexOf(plurals.select(count))] ?? forms?.at(-1);
  return filled(form ?? (Math.abs(count) === 1 ? one : other), [count, ...values]).join("");
}

/** "A, B and C". */
export function listed(names: Iterable<string>, joiner: "and" | "or" = "and") {
  return new Intl.ListFormat(language, { type: joiner === "or" ? "disjunction" : "conjunction" }).format(
    names,
  );
}

function translated(parts: TemplateStringsArray) {
  const message = parts.reduce((message, part, index) => `${message}{${index - 1}}${part}`);
  return catalog[message]?.[0] ?? message;
}

function filled<Filling>(message: string, values: Filling[]) {
  return message.split(/\{(\d+)\}/).map((piece, index) => (index % 2 ? values[Number(piece)] : piece));
}
