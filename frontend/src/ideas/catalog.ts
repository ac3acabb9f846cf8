import { played } from "../api/catalog";
import type { Schemas } from "../api/types";
import { campaign } from "../campaign/state";

export type SuggestionKind = Schemas["SuggestionKind"];
export type ChapterTemplate = Schemas["CatalogChapterTemplate"];
export type ReadyCompanion = Schemas["CatalogReadyCompanion"];
export type ReadyAntagonist = Schemas["CatalogReadyAntagonist"];
export type ReadyChoice = Schemas["CatalogReadyChoice"];

/** Empty until it has loaded. A gentle campaign is offered only what is gentle. */
function offered<Entry extends { gentle?: boolean }>(section: () => Entry[] | undefined) {
  return () => (section() ?? []).filter(({ gentle }) => gentle || !campaign.value?.options.gentle);
}

export const chapterTemplates = offered(played("chapter-templates"));
export const waysIn = offered(played("ways-in"));
export const themes = offered(played("themes"));
export const readyCompanions = offered(played("ready-companions"));
export const readyAntagonists = offered(played("ready-antagonists"));
export const readyChoices = offered(played("ready-choices"));
export const everySuggestion = offered(played("suggestions"));

export function suggestions(kind: SuggestionKind) {
  return everySuggestion()
    .filter((each) => each.kind === kind)
    .map(({ name }) => name);
}
