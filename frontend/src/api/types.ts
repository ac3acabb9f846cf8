import type { components } from "./schema";

export type Schemas = components["schemas"];
export type State = Schemas["State"];
export type Rows = Required<Schemas["StateRows"]>;
export type Kind = keyof Rows;
export type Row<K extends Kind> = Rows[K][number];

export type Character = Row<"characters">;
export type Item = Row<"items">;
export type Npc = Row<"npcs">;
export type Prompt = Row<"prompts">;
export type Seat = Row<"seats">;
export type Entry = Schemas["EntryRow"];
export type Move = Schemas["CampaignMove"];
export type Offer = Schemas["Offer"];
export type UseOffer = Schemas["UseOffer"];
export type RollCard = Schemas["RollCard"];
export type Stat = Schemas["Stat"];
