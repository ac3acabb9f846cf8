import { useEffect, useState } from "preact/hooks";
import { api, Refusal, reply } from "../api/client";
import type { Row, Schemas } from "../api/types";
import { seq } from "../campaign/state";
import { campaignId, connection } from "../campaign/sync";
import { noteAsWritten, openingsAsWritten, pageAsWritten, unsentNotes } from "../outbox/notes";

export type Mention = Schemas["Mention"];
export type Note = Row<"notes">;
export type Handout = Row<"handouts">;
export type Linkable =
  | "characters"
  | "npcs"
  | "heroines"
  | "companions"
  | "antagonists"
  | "realms"
  | "worlds"
  | "items"
  | "notes"
  | "handouts";

export const NOTES_PER_PAGE = 12;

const inCampaign = () => ({ campaign: campaignId() });

/** For what the state does not hold. It is fetched again after each change, and kept while offline. */
export function useLive<Data>(load: () => Promise<Data>, after: unknown[] = []) {
  const [outcome, setOutcome] = useState<{ data?: Data; refusal?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setOutcome({ data }),
      (refusal) => {
        if (!(refusal instanceof Refusal)) throw refusal;
        if (wanted) setOutcome((was) => (was.data && refusal.code === "unreachable" ? was : { refusal }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [seq.value, connection.value, unsentNotes.value, ...after]);
  return outcome;
}

export function getRow<K extends Linkable>(kind: K, id: string) {
  const route = `/api/v1/campaigns/{campaign}/${kind as "notes"}/{id}/` as const;
  const load = () => reply(api.GET(route, { params: { path: { ...inCampaign(), id } } }));
  return (kind === "notes" ? noteAsWritten(id, load) : load()) as Promise<Row<K>>;
}

export async function getPage<K extends Linkable>(kind: K, id: string) {
  const route = `/api/v1/campaigns/{campaign}/${kind as "notes"}/{id}/page/` as const;
  const params = { path: { ...inCampaign(), id } };
  const load = () => reply(api.GET(route, { params }));
  const [page, row] = await Promise.all([pageAsWritten(id, load), getRow(kind, id)]);
  return { ...page, row };
}

export async function listNotes(cursor: number | undefined, limit: number) {
  const params = { path: inCampaign(), query: { cursor, limit } };
  const page = await reply(api.GET("/api/v1/campaigns/{campaign}/journal/", { params }));
  return { ...page, results: openingsAsWritten(page.results, !cursor) };
}

/** The latest first. */
export async function listHandouts(cursor?: number): Promise<Handout[]> {
  const params = { path: inCampaign(), query: { cursor } };
  const { results, next } = await reply(api.GET("/api/v1/campaigns/{campaign}/handouts/", { params }));
  return [...(next ? await listHandouts(cursorOf(next)) : []), ...results.reverse()];
}

export function cursorOf(next: string) {
  return Number(new URL(next).searchParams.get("cursor"));
}

export function listVersions(id: string, before?: number) {
  const params = { path: { ...inCampaign(), id }, query: { before } };
  return reply(api.GET("/api/v1/campaigns/{campaign}/notes/{id}/versions/", { params }));
}

export async function listLinkable() {
  const params = { path: inCampaign() };
  return (await reply(api.GET("/api/v1/campaigns/{campaign}/linkable/", { params }))).results;
}

export function rendered(text: string) {
  const params = { path: inCampaign() };
  return reply(api.POST("/api/v1/campaigns/{campaign}/markdown/", { params, body: { text } }));
}
