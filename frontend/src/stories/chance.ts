import { type SuggestionKind, suggestions } from "../ideas/catalog";

export function anyOf<Thing>(things: readonly Thing[]): Thing | undefined {
  return things[Math.floor(Math.random() * things.length)];
}

export function anyIdea(kind: SuggestionKind) {
  return anyOf(suggestions(kind));
}
