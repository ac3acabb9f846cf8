import { computed, effect } from "@preact/signals";
import { fetchSection, type SectionName } from "../api/catalog";
import { api, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { campaign, ownCharacters, ownSeat, playingHeroine, session, snapshot } from "../campaign/state";
import { latestStory } from "../campaign/story";
import { campaignId, connection } from "../campaign/sync";
import { cursorOf, getPage, listHandouts, listNotes, NOTES_PER_PAGE } from "../journal/reading";
import { copiedUnder, copier, copyAt, dropCopies } from "./copies";
import { reachable } from "./reach";
import { TABLES } from "./tables";

const SETTLE_MS = 1500;
const MOST_NOTES = 120;
const MOST_HANDOUTS = 24;
const MIDSUMMER: SectionName[] = [
  "moves",
  "storybooks",
  "narrator-moves",
  "items",
  "realm-books",
  "principles",
];
const HEROINE: SectionName[] = [
  "chapter-templates",
  "ways-in",
  "themes",
  "ready-companions",
  "ready-antagonists",
  "ready-choices",
  "suggestions",
];

const standing = computed(() => {
  const seat = ownSeat.value;
  return seat && `${seat.id} ${seat.role} ${seat.host}`;
});
/** What the campaign's card on Home tells of. */
const summary = computed(() =>
  JSON.stringify([
    campaign.value?.name,
    session.value?.number,
    session.value?.status,
    ownCharacters.value.map(({ true_name }) => true_name),
    latestStory.value?.id,
  ]),
);
const notesAtHand = computed(() => snapshot.value?.rows.notes);
const handoutsAtHand = computed(() => snapshot.value?.rows.handouts);

/** Reads ahead of the player, so that there are copies of pages that they have not opened. */
export function packTables() {
  let packing = Promise.resolve();
  let refreshed: string | undefined;
  effect(() => {
    const [id, seat] = [campaign.value?.id, standing.value];
    summary.value;
    notesAtHand.value;
    handoutsAtHand.value;
    if (!id || connection.value !== "live") return;
    const goOn = () => campaignId() === id && standing.peek() === seat && reachable.peek();
    async function pack(id: string) {
      if (goOn()) await reply(api.GET("/api/v1/campaigns/"));
      const sections = playingHeroine.peek() ? HEROINE : MIDSUMMER;
      const copied = await copiedUnder(`${TABLES}${id}/catalog/`);
      const whole = sections.every((section) => copied.some((address) => address.endsWith(`/${section}/`)));
      if (goOn() && !(whole && refreshed === id)) await packReference(id, sections);
      if (goOn()) refreshed = id;
      if (goOn()) await packJournal(id, goOn);
    }
    const timer = setTimeout(() => {
      packing = packing.then(() => pack(id)).catch(unlessRefused);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

async function packReference(id: string, sections: SectionName[]) {
  if (sections === MIDSUMMER) await reply(api.GET("/api/v1/rules/figures/"));
  for (const section of sections) await fetchSection(section, id);
}

async function packJournal(id: string, goOn: () => boolean) {
  const at = `${TABLES}${id}/`;
  const keep = copier();
  const handouts = await listHandouts();
  const notes: Schemas["NoteOpening"][] = [];
  let next: string | null | undefined;
  do {
    if (!goOn()) return;
    const page = await listNotes(next ? cursorOf(next) : undefined, NOTES_PER_PAGE);
    notes.push(...page.results);
    next = page.next;
  } while (next && notes.length < MOST_NOTES);

  // The state holds the notes that were written in last, so an edit past a note's opening words shows there.
  const bodyOf = (note: string) => notesAtHand.peek()?.find(({ id }) => id === note)?.body;
  const leaves = [
    ...notes.map((note) => ["notes", note.id, JSON.stringify([note, bodyOf(note.id)])] as const),
    ...handouts.map((handout) => ["handouts", handout.id, JSON.stringify(handout)] as const),
  ];
  const packed: Record<string, string> = JSON.parse((await copyAt(`${at}packed`)) ?? "{}");
  const copied = await copiedUnder(at);
  const listed = new Set(leaves.map(([, leaf]) => leaf));
  for (const address of copied) {
    const [kind, leaf = ""] = address.slice(at.length).split("/");
    const gone = (kind === "notes" || kind === "handouts") && /^[\w-]+$/.test(leaf) && !listed.has(leaf);
    if (gone && goOn()) await dropCopies(address);
  }
  const marks: Record<string, string> = {};
  for (const [kind, leaf, mark] of leaves.slice(0, notes.length + MOST_HANDOUTS)) {
    if (!goOn()) return;
    if (packed[leaf] !== mark || !copied.includes(`${at}${kind}/${leaf}/page/`)) await getPage(kind, leaf);
    marks[leaf] = mark;
  }
  if (goOn()) await keep(`${at}packed`, JSON.stringify(marks));
}

function unlessRefused(error: unknown) {
  if (!(error instanceof Refusal)) reportError(error);
}
