import type { Entry } from "../api/types";

export type Line = Entry["lines"][number];

export interface Passage {
  kind: "session" | "scene" | "text";
  entry: Entry;
  lines: Line[];
}

/** The chronicle, latest first, with each session's and scene's opening as a heading in its place. */
export function passages(entries: readonly Entry[]): Passage[] {
  return entries.flatMap((entry): Passage[] => {
    const { lines, undone, verb } = entry;
    // A scene's earlier lines tell how the last one ended. A session's later ones tell what it set off.
    const parts: Passage[] =
      verb === "start-session" && !undone
        ? [
            { kind: "text", entry, lines: lines.slice(1) },
            { kind: "session", entry, lines: lines.slice(0, 1) },
          ]
        : verb === "start-scene" && !undone
          ? [
              { kind: "scene", entry, lines: lines.slice(-1) },
              { kind: "text", entry, lines: lines.slice(0, -1) },
            ]
          : [{ kind: "text", entry, lines }];
    return parts.filter((part) => part.lines.length > 0);
  });
}

/** Leaves out what follows a face-down roll, as far as the next roll or the closing line. */
export function unspoiled(lines: readonly Line[], isFaceDown: (roll: string) => boolean) {
  let hiding = false;
  return lines.filter((line, index) => {
    if (line.roll) hiding = isFaceDown(line.roll.id);
    return line.roll !== null || !hiding || index === lines.length - 1;
  });
}
