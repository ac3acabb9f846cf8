import type { Kind } from "../api/types";
import { MIDNIGHT } from "../art/ClockFace";
import { find, rows } from "../campaign/state";
import type { Input } from "../campaign/writes";
import { type Change, type Fields, fieldsOf, type Guess, isWords, randomId, type Write } from "./change";

type Details = Pick<Change, "guesses"> & { about?: Fields; body?: Change["body"] };

/** By id, of the notes that have been opened, since the state has only the latest. */
export const titles = new Map<string, string>();

const within = (value: number, most = Infinity) => Math.min(Math.max(value, 0), most);
const guess = (kind: Kind, row: { id: string } | undefined, fields: Fields): Guess[] =>
  row ? [{ kind, id: row.id, fields }] : [];
const unguessed = () => ({ guesses: [] });

// A guess only moves the token that was tapped. Whatever follows from that is for the server to say.
const ACTIONS: Record<string, (input: never) => Details> = {
  adjust({ character, hearts, boons, experience }: Input<"adjust">) {
    const about = find("characters", character);
    if (!about) return unguessed();
    const seat = find("seats", about.seat);
    const own = {
      ...(hearts && { hearts: within(about.hearts + hearts, about.max_hearts) }),
      ...(experience && { experience: within(about.experience + experience) }),
    };
    const purse = seat && boons ? guess("seats", seat, { boons: within(seat.boons + boons) }) : [];
    return { about, guesses: [...guess("characters", about, own), ...purse] };
  },
  "advance-clock"({ clock, hours }: Input<"advance-clock">) {
    const about = find("clocks", clock);
    const now = about?.hour ?? 0;
    const marks = rows("events").filter((event) => event.clock === clock && !event.fired && event.hour > now);
    const to = hours || marks.length === 0 ? now + (hours ?? 1) : Math.min(...marks.map(({ hour }) => hour));
    return { about, guesses: guess("clocks", about, { hour: within(to, MIDNIGHT) }) };
  },
  "correct-points"({ seat, points }: Input<"correct-points">) {
    const story = rows("stories").at(-1);
    const player = rows("story-players").find((each) => each.seat === seat && each.story === story?.id);
    if (!story || !player) return unguessed();
    const shares = { points: { ...story.points, [seat]: points }, pile: story.pile + player.points - points };
    const guesses = [...guess("story-players", player, { points }), ...guess("stories", story, shares)];
    return { about: find("seats", seat), guesses };
  },
  remember: unguessed,
  narrate: unguessed,
};

/** The write as the outbox would keep it, if it is one that can wait. */
export function asChange(write: Write): Change | undefined {
  const details = detailsOf(write);
  if (!details) return undefined;
  const { about = {}, ...rest } = details;
  const { true_name, name, title, fairytale, audience = "table" } = about;
  const subject = String(true_name ?? name ?? title ?? fairytale ?? "");
  return { ...write, ...rest, at: Date.now(), subject, secret: audience !== "table" };
}

function detailsOf(write: Write): Details | undefined {
  const [kind, tail = ""] = write.path.split("/") as [Kind | "actions", string];
  const fields = fieldsOf(write);
  if (kind === "actions") {
    if (!fields.dice_total) return ACTIONS[tail]?.(fields as never);
    return { about: find("characters", fields.character as string), guesses: [] };
  }
  if (kind === "notes" && write.method === "post") {
    const note = { id: randomId(), ...fields };
    return { about: note, body: note, guesses: guess(kind, note, note) };
  }
  if (write.method !== "patch" || !tail) return undefined;
  const canWait = ([field, value]: [string, unknown]) =>
    isWords(field) ||
    ["number", "boolean"].includes(typeof value) ||
    (kind === "characters" && field !== "seat");
  if (!Object.entries(fields).every(canWait)) return undefined;
  const row: Fields = find(kind, tail) ?? { ...write.body?.was };
  // Hours may pass before it is sent, so it says what it is written over, lest it bury somebody's work.
  const over = Object.keys(fields).filter((field) => ["string", "number"].includes(typeof row[field]));
  const was = { ...Object.fromEntries(over.map((field) => [field, row[field]])), ...write.body?.was };
  return {
    about: { title: titles.get(tail), ...row },
    body: { ...fields, was },
    guesses: [{ kind, id: tail, fields }],
  };
}
