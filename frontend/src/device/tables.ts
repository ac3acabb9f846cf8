import type { Schemas, State } from "../api/types";
import { copiedUnder, copier, copyAt, dropCopies } from "./copies";

export const TABLES = "/api/v1/campaigns/";

type Standing = Pick<Schemas["SeatRow"], "id" | "role" | "host">;

/** The campaign as this device last saw it. */
export function lastSeen(campaign: string) {
  return parsed<State>(`${TABLES}${campaign}/state/`);
}

/** What one seat or role could see is dropped when it gives way to another. */
export async function keepTable(state: State) {
  const keep = copier();
  const at = `${TABLES}${state.campaign.id}/`;
  const { id, role, host } = state.rows.seats?.find(({ id }) => id === state.seat) ?? {};
  const [was, now] = [await copyAt(`${at}standing`), JSON.stringify({ id, role, host })];
  const changed = was !== now;
  const dropping = changed && dropCopies(at);
  const write = changed ? copier() : keep;
  await Promise.all([dropping, write(`${at}standing`, now), write(`${at}state/`, JSON.stringify(state))]);
}

export function dropTable(campaign: string) {
  return dropCopies(`${TABLES}${campaign}/`);
}

/** Home hears of a lost seat or role without the campaign being opened. */
export async function dropTablesLeft(seated: Schemas["CampaignSummary"][]) {
  const kept = new Set((await copiedUnder(TABLES)).map((address) => address.split("/")[4]));
  for (const campaign of kept) {
    if (!campaign) continue;
    const now = seated.find(({ id }) => id === campaign);
    const was = await parsed<Standing>(`${TABLES}${campaign}/standing`);
    if (!now || was?.role !== now.role) await dropTable(campaign);
  }
}

async function parsed<Data>(address: string): Promise<Data | undefined> {
  const text = await copyAt(address);
  return text && JSON.parse(text);
}
