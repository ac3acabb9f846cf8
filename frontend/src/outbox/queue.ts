import { type Change, type Fields, fieldsOf, hasWords, patched, rowOf } from "./change";

// What each event does to the list of changes. All are pure.

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Words typed over words that have never left the device are one change, and make one entry. */
export function joined(changes: Change[], change: Change): Change[] {
  const last = changes.at(-1);
  const [guess] = last?.guesses ?? [];
  if (!last || !guess || last.tried || !edits(change, last) || ![last, change].every(hasWords)) {
    return [...changes, change];
  }
  // A clash over one field must not hold up another.
  if (last.method === "patch" && !covers(last, change)) return [...changes, change];
  const fields = patched(fieldsOf(last), fieldsOf(change));
  const was = last.method === "patch" && { was: { ...change.body?.was, ...last.body?.was } };
  const guesses = [{ ...guess, fields: patched(guess.fields, fieldsOf(change)) }];
  const { key, at } = change;
  return [...changes.slice(0, -1), { ...last, key, at, guesses, body: { ...fields, ...was } }];
}

/** The server may trim a text or rewrite its links, and the next edit must expect what it kept. */
export function accepted(changes: Change[], sent: Change, row: Fields): Change[] {
  const own = fieldsOf(sent);
  const asKept = ([field, seen]: [string, unknown]) => [
    field,
    field in row && field in own && same(seen, own[field]) ? row[field] : seen,
  ];
  return changes
    .filter(({ key }) => key !== sent.key)
    .map((later) =>
      edits(later, sent) && !later.tried
        ? expecting(later, Object.fromEntries(Object.entries(later.body?.was ?? {}).map(asKept)))
        : later,
    );
}

/** A later edit of the same fields takes its place, so that one clash is told once, with the latest words. */
export function refused(changes: Change[], sent: Change, refusal: Change["refusal"]): Change[] {
  if (!changes.some(({ key }) => key === sent.key)) return changes;
  const replaces = (later: Change) =>
    later.key !== sent.key && edits(later, sent) && !later.tried && covers(later, sent);
  // Stats are given in part, so a later edit of them may not be of the same one.
  const heir = sent.method === "patch" && !sent.body?.stats && changes.find(replaces);
  if (!heir) return changes.map((change) => (change.key === sent.key ? { ...change, refusal } : change));
  return changes
    .filter(({ key }) => key !== sent.key)
    .map((change) => (change === heir ? expecting(heir, sent.body?.was) : change));
}

/** Whether all that a clash amounts to is that somebody else has made the very same change. */
export function alreadySo(sent: Change, current: Fields = {}) {
  return Object.entries(fieldsOf(sent)).every(
    ([field, value]) => typeof value === "string" && value === current[field],
  );
}

function edits(later: Change, earlier: Change) {
  return later.method === "patch" && rowOf(later) === rowOf(earlier);
}

function covers(change: Change, other: Change) {
  return Object.keys(fieldsOf(other)).every((field) => field in fieldsOf(change));
}

function expecting(change: Change, was: Fields = {}): Change {
  return { ...change, body: { ...change.body, was: { ...change.body?.was, ...was } } };
}
