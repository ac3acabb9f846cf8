import type { Seat } from "../api/types";

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 6;

/** Those already put in order keep it. Newcomers follow, ahead of a host who is last, as a parent would be. */
export function youngestFirst<Sitter extends Pick<Seat, "id" | "host">>(seats: Sitter[], order: string[]) {
  const placed = order.flatMap((id) => seats.filter((seat) => seat.id === id));
  const unplaced = seats.filter(({ id }) => !order.includes(id));
  const all = [...placed, ...unplaced.filter(({ host }) => !host), ...unplaced.filter(({ host }) => host)];
  const last = placed.at(-1);
  return last?.host ? [...all.filter((seat) => seat !== last), last] : all;
}

export function moved(order: string[], id: string, by: -1 | 1) {
  const others = order.filter((other) => other !== id);
  others.splice(Math.max(0, order.indexOf(id) + by), 0, id);
  return others;
}

/** The parts as chosen, or else the youngest as the heroine and the oldest as the narrator. */
export function casting(order: string[], chosen: { heroine_player?: string; narrator?: string }) {
  const [heroine, narrator] = [chosen.heroine_player, chosen.narrator].map((id) =>
    order.find((seat) => seat === id),
  );
  const heroine_player = heroine ?? order.find((id) => id !== narrator);
  const others = order.filter((id) => id !== heroine_player);
  return { heroine_player, narrator: others.find((id) => id === narrator) ?? others.at(-1) };
}

export function sharingATablet(players: Pick<Seat, "claimed" | "host">[]) {
  return players.every(({ claimed, host }) => host || !claimed);
}
