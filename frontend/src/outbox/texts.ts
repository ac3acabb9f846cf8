import { serversRow } from "../campaign/state";
import { connection } from "../campaign/sync";
import { fieldsOf, rowOf } from "./change";
import { awaited } from "./guesses";
import { changes, discard } from "./store";

/** What the outbox holds for one field, named as `<row id>:<field>`. */
export function unsentText(name: string) {
  const [id = "", field = ""] = name.split(":");
  const edits = changes.value.filter(
    (change) => rowOf(change) === id && field in fieldsOf(change) && !awaited.value.includes(change.key),
  );
  const [first, last] = [edits[0], edits.at(-1)];
  if (!first?.guesses[0] || !last) return undefined;
  const [text, was] = [String(last.body?.[field]), String(first.body?.was?.[field])];
  const theirs = String(serversRow(first.guesses[0].kind, id)?.[field] ?? was);
  const expected = [was, ...edits.map(({ body }) => String(body?.[field]))];
  // Without a connection, what the server was last seen to have may be older than these edits.
  const overtaken = connection.value === "live" && !expected.some((each) => each.trim() === theirs.trim());
  const { errors, detail, current } = last.refusal ?? {};
  return {
    text,
    was,
    theirs,
    /** It will not be saved as it is. One that is part of a larger change is settled with that. */
    stuck: (overtaken || !!last.refusal) && edits.every((edit) => Object.keys(fieldsOf(edit)).length === 1),
    error: current ? undefined : (errors?.[field] ?? detail),
    withdraw: () => discard(...edits.map(({ key }) => key)),
  };
}
