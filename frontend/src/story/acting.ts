import { orExplain } from "../api/client";
import { entries, ownSeat } from "../campaign/state";
import { act, entryOf, type Input, type Verb } from "../campaign/writes";
import { announce } from "../ui/announce";

export type StoryVerb = { [V in Verb]: "acting_for" extends keyof Input<V> ? V : never }[Verb];

/**
 * Does a deed for a seat, which only the host may do for another's. Gives undefined if it was refused.
 * There is no toast, whose Undo would land on top of the next deed's button.
 */
export async function actFor<V extends StoryVerb>(seat: string, verb: V, input: Input<V>) {
  const acting_for = seat === ownSeat.value?.id ? undefined : seat;
  const done = await orExplain(act(verb, Object.assign({ acting_for }, input)));
  const entry = done && entries.peek().find(({ id }) => id === entryOf.get(done));
  if (entry) announce(entry.text);
  return done;
}
