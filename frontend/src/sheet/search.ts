import type { Schemas } from "../api/types";
import { t } from "../language";

type Searchable = Pick<
  Schemas["CatalogItem"],
  "name" | "retired" | "also_called" | "types" | "tags" | "text"
> & { origin?: Schemas["Origin"] };

const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/armou/g, "armo")
    .replace(/\b(genie|djinni?)s?\b/g, "jinni");

/** The book goes unnamed, or a search for a book would find nearly everything. */
export function originWords(origin?: Schemas["Origin"]) {
  return { book: "", inferred: "inferred", house: t`house rule` }[origin ?? "book"];
}

/** Gives a test of whether some texts, between them, have every word of the search. */
export function mentioning(search: string) {
  const words = plain(search).split(/\s+/);
  return (...texts: string[]) => {
    const all = plain(texts.join(" "));
    return words.every((word) => all.includes(word));
  };
}

/** The items on offer that mention every word, with those named for it first. */
export function searchItems<Item extends Searchable>(items: readonly Item[], search: string) {
  const mentions = mentioning(search);
  return items
    .filter(
      ({ retired, name, origin, text = "", also_called = [], types = [], tags = [] }) =>
        !retired && mentions(name, text, originWords(origin), ...also_called, ...types, ...tags),
    )
    .sort((a, b) => Number(mentions(b.name)) - Number(mentions(a.name)) || a.name.localeCompare(b.name));
}
