import { useRef } from "preact/hooks";
import type { Input } from "../campaign/writes";
import { useDraft } from "../ui/useDraft";
import { actFor, type StoryVerb } from "./acting";
import type { Story } from "./cast";
import { deedsOf, mayDo } from "./turns";

export type Turn = ReturnType<typeof useTurn>;

/** One seat's part in the story: what it may do, the words that it is writing, and the doing. */
export function useTurn(story: Story, seat: string, onDone?: () => void) {
  const [words, setWords] = useDraft(`words:${story.id}:${seat}`, "", { noSecret: true });
  const typed = useRef(words);
  typed.current = words;
  const deed = (verb: string) => deedsOf(story, seat).find((each) => each.verb === verb);

  /** Does a deed, with whatever has been written as its narration. Gives whether it was done. */
  async function play<V extends StoryVerb>(verb: V, input: Input<V>) {
    const sent = typed.current;
    if (!(await actFor(seat, verb, sent.trim() ? Object.assign({ text: sent }, input) : input))) return false;
    // They may have gone on typing while it was on its way.
    if (typed.current.startsWith(sent)) setWords(typed.current.slice(sent.length).trimStart() || undefined);
    onDone?.();
    return true;
  }

  return {
    story,
    seat,
    deed,
    may: (verb: string) => mayDo(story, seat, verb),
    play,
    words,
    setWords,
  };
}
