import { type Change, type Fields, fieldsOf, randomId, rowOf } from "./change";
import { discard, editChanges } from "./store";

/** Puts a refused change back, at the end of the queue, as written over what the server now has. */
export function sendAgain({ refusal, tried, ...change }: Change, fields = fieldsOf(change)) {
  if (Object.keys(fields).length === 0) return discard(change.key);
  const was = change.body?.was && { was: { ...change.body.was, ...refusal?.current } };
  const guesses = change.guesses.map((guess) => (rowOf(change) ? { ...guess, fields } : guess));
  const again = { ...change, key: randomId(), body: { ...fields, ...was }, guesses };
  return editChanges((changes) => {
    const others = changes.filter(({ key }) => key !== change.key);
    // Another tab may have settled it first.
    return others.length < changes.length ? [...others, again] : changes;
  });
}

/** The fields that somebody else changed first, to something else. */
export function clashesOf(change: Change) {
  const { current = {} } = change.refusal ?? {};
  return Object.entries(fieldsOf(change))
    .filter(([field, mine]) => field in current && current[field] !== mine)
    .map(([field, mine]) => ({ field, mine, theirs: current[field], was: change.body?.was?.[field] }));
}

/** What else the change did still stands. */
export function keepTheirs(change: Change) {
  const { current = {} } = change.refusal ?? {};
  return sendAgain(
    change,
    Object.fromEntries(Object.entries(fieldsOf(change)).filter(([f]) => !(f in current))),
  );
}

export function keepBoth(change: Change) {
  const both: Fields = fieldsOf(change);
  for (const { field, mine, theirs, was } of clashesOf(change)) {
    if (typeof mine !== "string") continue;
    both[field] = together(String(theirs), mine, String(was), PASSAGES.includes(field));
  }
  return sendAgain(change, both);
}

const PASSAGES = [
  "body",
  "deeds",
  "description",
  "mundane_life",
  "notes",
  "past_lives",
  "text",
  "wicked_plan",
];

/** At a table, two people mostly add to the end, and the part that they share is wanted only once. */
export function together(theirs: string, mine: string, was: string, long: boolean) {
  const shared = long && mine.startsWith(was) && theirs.startsWith(was);
  const added = shared ? mine.slice(was.length).trimStart() : mine;
  return [theirs, added].filter(Boolean).join(long ? "\n\n" : ", ");
}
