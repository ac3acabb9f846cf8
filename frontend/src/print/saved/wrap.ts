/** Where a line may break, from the best place to the worst. Thai and Chinese have words, but no spaces. */
const BREAKS = [(text: string) => text.match(/\S+\s*|\s+/g) ?? [], words, letters];

/** Breaks a paragraph into lines that fit, and loses no letter of it. */
export function wrap(paragraph: string, fits: (line: string) => boolean) {
  const lines: string[] = [];
  let line = "";
  function add(piece: string, depth: number) {
    const finer = BREAKS[depth];
    if (fits((line + piece).trimEnd())) {
      line += piece;
    } else if (finer && !fits(piece.trimEnd())) {
      for (const part of finer(piece)) add(part, depth + 1);
    } else {
      if (line) lines.push(line.trimEnd());
      line = piece;
    }
  }
  add(paragraph, 0);
  lines.push(line.trimEnd());
  return lines;
}

/** Each keeps the punctuation that follows it. */
function words(text: string) {
  const found: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(
    text,
  )) {
    found.push(isWordLike ? segment : (found.pop() ?? "") + segment);
  }
  return found;
}

function letters(text: string) {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function readsRightToLeft(text: string) {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(text);
}
