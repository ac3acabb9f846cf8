const MOST_LETTERS = 10;

/** Words this short are kept on one line, where a tight row would otherwise break them in the middle. */
export function isBrief(words: unknown) {
  return typeof words === "string" && words.length <= MOST_LETTERS;
}
