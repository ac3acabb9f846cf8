import { signal } from "@preact/signals";
import { api, orExplain, reply } from "./client";
import type { Schemas } from "./types";

const ALL = { params: { query: { limit: 500 } } };
const caches: { renew: () => void; drop: () => void }[] = [];
const playing = signal<string>();

/** Fetched when first read. It is undefined until then, and whatever read it is drawn again. */
function onDemand<Data>(load: () => Promise<Data>) {
  const data = signal<Data>();
  let fresh = false;
  let asked = 0;
  async function refresh() {
    fresh = true;
    const turn = ++asked;
    const loaded = await orExplain(load());
    if (turn === asked) data.value = loaded ?? data.peek();
  }
  caches.push({
    renew: () => fresh && refresh(),
    drop: () => {
      fresh = false;
    },
  });
  return () => {
    if (!fresh) refresh();
    return data.value;
  };
}

interface Sections {
  moves: Schemas["CampaignMove"];
  items: Schemas["CatalogItem"];
  storybooks: Schemas["CatalogStorybook"];
  "realm-books": Schemas["CampaignRealmBook"];
  "narrator-moves": Schemas["CatalogNarratorMove"];
  "method-categories": Schemas["CatalogMethodCategory"];
  principles: Schemas["CatalogPrinciple"];
  "chapter-templates": Schemas["CatalogChapterTemplate"];
  "ways-in": Schemas["CatalogWayIn"];
  themes: Schemas["CatalogTheme"];
  "ready-companions": Schemas["CatalogReadyCompanion"];
  "ready-antagonists": Schemas["CatalogReadyAntagonist"];
  "ready-choices": Schemas["CatalogReadyChoice"];
  suggestions: Schemas["CatalogSuggestion"];
}

export type SectionName = keyof Sections;

export function fetchSection(section: SectionName, campaign: string | undefined) {
  // Every section has the same two routes, so those of the moves stand for them all.
  const at = `catalog/${section}/` as "catalog/moves/";
  return campaign
    ? reply(api.GET(`/api/v1/campaigns/{campaign}/${at}`, { params: { path: { campaign } } }))
    : reply(api.GET(`/api/v1/${at}`, ALL));
}

/** A section as the open campaign plays it, with its own entries. With none open, the site's. */
export function played<Section extends SectionName>(section: Section, { withRetired = false } = {}) {
  const latest = onDemand(async () => {
    const campaign = playing.peek();
    const { results } = await fetchSection(section, campaign);
    const kept = results.filter(({ retired }) => withRetired || !retired);
    const entries: unknown = kept.map((entry) => ({ in_play: true, ...entry }));
    return { campaign, entries: entries as Sections[Section][] };
  });
  return () => {
    const [fetched, campaign] = [latest(), playing.value];
    return fetched && fetched.campaign === campaign ? fetched.entries : undefined;
  };
}

export const catalogMoves = played("moves", { withRetired: true });
export const realmBooks = played("realm-books", { withRetired: true });
export const narratorMoves = played("narrator-moves");
export const catalogItems = played("items");
export const storybooks = played("storybooks");
export const methodCategories = played("method-categories");
export const principles = played("principles");
export const figures = onDemand(() => reply(api.GET("/api/v1/rules/figures/")));

export const worldQuestions = onDemand(async () => (await reply(api.GET("/api/v1/rules/world/"))).questions);

/** Nothing is fetched until it is read again, since this campaign may be of the other game. */
export function openCatalog(campaign: string | undefined) {
  for (const { drop } of caches) drop();
  playing.value = campaign;
}

export function refreshCatalog() {
  for (const { renew } of caches) renew();
}
