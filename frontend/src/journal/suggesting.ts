import type { Mention } from "./reading";

const MOST_SUGGESTED = 5;

/** The link whose name the caret is in, finished or not. */
export function openLinkAt(text: string, caret: number) {
  const start = text.lastIndexOf("[[", caret - 2);
  const typed = text.slice(start + 2, caret);
  if (start < 0 || caret < 2 || /[[\]|\n]/.test(typed)) return undefined;
  const [rest = "", label = ""] = /^[^[\]|\n]*(\|[^[\]\n]*)?\]\]/.exec(text.slice(caret)) ?? [];
  return { start, end: caret + rest.length, typed, label };
}

/** Each typed word must begin a word of the name. Names that begin with them all come first. */
export function matching(things: Mention[], typed: string) {
  const wanted = wordsOf(typed);
  const leads = ({ name }: Mention) => Number(wordsOf(name).join(" ").startsWith(wanted.join(" ")));
  return things
    .filter(({ name }) => wanted.every((start) => wordsOf(name).some((word) => word.startsWith(start))))
    .sort((a, b) => leads(b) - leads(a))
    .slice(0, MOST_SUGGESTED);
}

// Unicode does not count these as a letter and an accent.
const STRUCK: Record<string, string> = { ø: "o", đ: "d", ł: "l", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

function wordsOf(text: string) {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'‘’ʼ]/gu, "");
  return bare.replace(/[øđłıßæœ]/g, (letter) => STRUCK[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}
