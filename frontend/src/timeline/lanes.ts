import { FOES, type Session, type Thread } from "./sessions";

type TurnKind = Session["turns"][number]["kind"];

export interface Knot {
  column: number;
  there: boolean;
  menace: number;
  turns: TurnKind[];
}

export interface Lane {
  thread: Thread;
  look: "story" | "friend" | "foe";
  knots: Knot[];
}

const ORDER = ["stories", "heroines", "companions", "characters", ...FOES];

/** A lane for each thread that has a part in these sessions. Seats are only listed, never drawn. */
export function lanesOf(threads: Thread[], sessions: Session[]): Lane[] {
  const knots = new Map<string, Knot[]>();
  function knotAt(thread: string, column: number) {
    const own = knots.get(thread) ?? [];
    if (own.at(-1)?.column !== column) own.push({ column, there: false, menace: 0, turns: [] });
    knots.set(thread, own);
    return own.at(-1) as Knot;
  }
  for (const [column, { stitches, turns }] of sessions.entries()) {
    for (const { thread, menace } of stitches) {
      Object.assign(knotAt(thread, column), { there: true, menace: menace ?? 0 });
    }
    for (const { thread, kind } of turns) knotAt(thread, column).turns.push(kind);
  }
  return ORDER.flatMap((kind) =>
    threads
      .filter((thread) => thread.kind === kind && knots.has(thread.id))
      .map((thread) => ({
        thread,
        look: FOES.includes(kind) ? "foe" : kind === "stories" ? "story" : "friend",
        knots: knots.get(thread.id) ?? [],
      })),
  );
}

/** The unbroken stretches for which it was there. */
export function runsOf(knots: Knot[]) {
  const runs: Knot[][] = [];
  for (const knot of knots.filter(({ there }) => there)) {
    const run = runs.at(-1);
    if (run?.at(-1)?.column === knot.column - 1) run.push(knot);
    else runs.push([knot]);
  }
  return runs;
}

/** Leaves out any that would be drawn on top of the one before. */
export function spaced(knots: Knot[], columns: number) {
  let last = -Infinity;
  return knots.filter(({ column }) => {
    const fits = column - last >= columns;
    if (fits) last = column;
    return fits;
  });
}
