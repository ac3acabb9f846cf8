import { realmBooks } from "../api/catalog";
import type { Row } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";

export type Realm = Row<"realms">;
export type Gateway = Row<"gateways">;

export const MARKS_TO_IMPROVE = 5;
export const WAYS = { "two-way": t`Two-way`, "way-in": t`One-way in`, "way-out": t`One-way out` } as const;
export const STATES = { open: t`Open`, blocked: t`Blocked`, warded: t`Warded`, keyed: t`Keyed` } as const;

export const nameOf = (realm: Realm) => realm.true_name || t`A realm with no name yet`;

export const bookOf = (realm: Realm) => realmBooks()?.find(({ key }) => key === realm.book);

export const visitorsTo = (realm: Realm) =>
  rows("characters").filter((character) => character.active && character.realm === realm.id);
