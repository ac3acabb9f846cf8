import { expect, test, vi } from "vitest";
import { catalogMoves } from "../../api/catalog";
import type { Character, State } from "../../api/types";
import { receive } from "../../campaign/state";
import { midsummerSheet } from "./midsummer";

const AUDIENCES = ["table", "narrator"];
const jack = {
  id: "jack",
  stats: {},
  renown: "popularity",
  highlights: [],
  moves: AUDIENCES,
  offers: [],
  uses: [],
  passive_moves: [],
} as unknown as Character;

test("a sheet that the narrator saves holds none of their secrets", async () => {
  const results = AUDIENCES.map((key) => ({ key, kind: "custom", name: `${key}-move` }));
  vi.stubGlobal("fetch", async () => Response.json({ results }));
  await vi.waitFor(() => expect(catalogMoves()).toHaveLength(2));
  const each = (row: (audience: string) => object) =>
    AUDIENCES.map((audience, position) => ({ id: audience, position, audience, ...row(audience) }));
  const rows = {
    npcs: each((audience) => ({ name: `${audience}-npc`, follows: "jack" })),
    homebrew: each((key) => ({ key })),
    items: each((move) => ({ character: "jack", name: "A ring", move, wishes_left: null })),
    debts: each((audience) => ({
      deed: `${audience}-deed`,
      status: "owed",
      debtor_character: "jack",
      creditor_npc: "narrator",
    })),
  };
  receive({ full: true, seq: 1, campaign: {}, rows, removed: {}, entries: [] } as unknown as State);

  const said = JSON.stringify(midsummerSheet(jack).parts);
  expect(new Set(said.match(/(table|narrator)-\w+/g))).toEqual(
    new Set(["table-move", "table-npc", "table-deed"]),
  );
});
