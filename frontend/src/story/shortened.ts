const LONGEST = 32;

/** A name as it goes in a sentence or on a button, where a very long one would bury the other words. */
export function shortened(name: string) {
  const letters = [...name];
  if (letters.length <= LONGEST) return name;
  const start = letters.slice(0, LONGEST - 4).join("");
  const wholeWords = start.replace(/[\s,]+\S*$/, "");
  return `${wholeWords.length > LONGEST / 2 ? wholeWords : start}…`;
}
