/** How many drama points lie in each place: the pile, and each seat. */
export type Holdings = Record<string, number>;

export interface Flight {
  from: string;
  to: string;
  /** Its place among the tokens where it lands. */
  slot: number;
}

/** One flight for each point that has changed hands. */
export function flights(before: Holdings, after: Holdings): Flight[] {
  const leaving = Object.entries(before).flatMap(([place, had]) =>
    Array<string>(Math.max(0, had - (after[place] ?? 0))).fill(place),
  );
  return Object.entries(after).flatMap(([to, has]) => {
    const had = before[to] ?? 0;
    return leaving.splice(0, Math.max(0, has - had)).map((from, index) => ({ from, to, slot: had + index }));
  });
}
