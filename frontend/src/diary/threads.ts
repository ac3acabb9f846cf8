/** The lines of the map: bent round whoever is in the way, and labelled wherever there is room. */

import { type Box, type Layout, overlap, type Point, type Spot } from "./layout";

export interface Tie {
  id: string;
  source: string;
  target: string;
  label: string;
}

export interface Thread {
  id: string;
  label: string;
  /** From the rim of one likeness to the rim of the other. */
  points: Point[];
}

interface Berth {
  box: Box;
  awkwardness: number;
}

const BENDS = [0, 36, -36, 80, -80, 130, -130, 200, -200];
const STEPS = 40;
const FEW_LINES = 12;
const ELBOW_ROOM = { width: 100, height: 60 };
const LETTER = 6;
const LINE = 15;
const NUMBER = { width: 22, height: 22 };

export function spin(ties: Tie[], layout: Layout): Thread[] {
  const taken = new Set<string>();
  const spots = [...layout.spots.values()];
  const drawn: Point[] = [];
  return ties.flatMap(({ id, source, target, label }) => {
    const [from, to] = [layout.spots.get(source), layout.spots.get(target)];
    if (!from || !to) return [];
    const key = (bend: number) => (source < target ? [source, target, bend] : [target, source, -bend]).join();
    const bystanders = spots.filter((spot) => spot !== from && spot !== to);
    // A second line between the same two bows to the emptier side, where its label has room.
    const second = BENDS.some((bend) => taken.has(key(bend)));
    const ways = BENDS.map((bend) => {
      const points = curve(from, to, bend);
      const astray = points.filter(
        (point) =>
          point.x < 0 ||
          point.x > layout.width ||
          point.y < 0 ||
          point.y > layout.height ||
          bystanders.some(({ box }) => overlap(box, { ...point, width: 10, height: 10 })),
      );
      const crowded = [-36, 0, 36].some((near) => taken.has(key(bend + near)));
      const middle = points[points.length >> 1];
      const company =
        second && middle ? drawn.filter((point) => within({ ...middle, ...ELBOW_ROOM }, point)).length : 0;
      return {
        bend,
        points,
        cost: astray.length + (Math.abs(bend) + company / 4) / 100 + (crowded ? STEPS : 0),
      };
    });
    const best = ways.reduce((best, way) => (way.cost < best.cost ? way : best));
    taken.add(key(best.bend));
    drawn.push(...best.points);
    return [{ id, label, points: best.points }];
  });
}

/** Whichever labels find no room get the first choice in a second try, which is kept if it does better. */
export function placeLabels(threads: Thread[], layout: Layout) {
  const first = placeInOrder(threads, layout);
  if (first.size === threads.length) return first;
  const second = placeInOrder(
    [...threads].sort((a, b) => Number(first.has(a.id)) - Number(first.has(b.id))),
    layout,
  );
  return second.size > first.size ? second : first;
}

/** A label never covers a name or another label, and keeps off other lines so that it is plain whose it is. */
function placeInOrder(threads: Thread[], layout: Layout) {
  const taken = printed(layout);
  const placed = new Map<string, Box>();
  const mayCross = threads.length > FEW_LINES ? 0 : 2;
  const place = (thread: Thread, berths: Berth[]) => {
    const [best] = berths
      .filter(({ box }) => fits(box, layout))
      .filter(({ box }) => !taken.some((other) => overlap(box, other)))
      .map((berth) => ({ ...berth, crossings: crossings(berth.box, thread, threads) }))
      .filter(({ crossings }) => crossings <= mayCross)
      .sort((a, b) => a.crossings - b.crossings || a.awkwardness - b.awkwardness);
    if (!best) return;
    taken.push(best.box);
    placed.set(thread.id, best.box);
  };
  for (const thread of threads) {
    place(thread, berthsOn(thread));
    if (!placed.has(thread.id)) place(thread, berthsBeside(thread));
  }
  return placed;
}

/** A line whose label found no room carries a number instead, where it is plainest whose that is. */
export function placeNumbers(threads: Thread[], layout: Layout, labels: Map<string, Box>) {
  const taken = [...printed(layout), ...labels.values()];
  const placed = new Map<string, Box>();
  for (const thread of threads.filter(({ id }) => !labels.has(id))) {
    const [best] = thread.points
      .map((point, at) => ({
        box: { ...point, ...NUMBER },
        offCentre: Math.abs(at - thread.points.length / 2),
      }))
      .filter(({ box }) => fits(box, layout) && !taken.some((other) => overlap(box, other)))
      .map((berth) => ({ ...berth, crossings: crossings(berth.box, thread, threads) }))
      .sort((a, b) => a.crossings - b.crossings || a.offCentre - b.offCentre);
    if (!best) continue;
    taken.push(best.box);
    placed.set(thread.id, best.box);
  }
  return placed;
}

function printed({ spots, bands }: Layout) {
  return [...[...spots.values()].flatMap(inked), ...bands.map(({ heading }) => heading)];
}

function fits(box: Box, { width }: Layout) {
  return Math.abs(box.x - width / 2) <= (width - box.width) / 2;
}

function crossings(box: Box, own: Thread, threads: Thread[]) {
  return threads.filter((other) => other !== own && other.points.some((point) => within(box, point))).length;
}

/** The likeness and the name, without the empty corners between them. */
export function inked({ x, y, radius, side, box }: Spot): Box[] {
  if (side !== "below") return [box];
  const name = box.height - 2 * radius;
  return [
    { x, y, width: 2 * radius, height: 2 * radius },
    { x, y: y + radius + name / 2, width: box.width, height: name - 1 },
  ];
}

/** Where along its line a label could go, and in which shapes. */
function berthsOn({ label, points }: Thread): Berth[] {
  const along = points.slice(3, -3).filter((_, at) => at % 3 === 0);
  return [140, 92, 52]
    .map((widest) => measure(label, widest))
    .filter(({ height }) => height < 4 * LINE)
    .flatMap((size) =>
      along.map((point, at) => ({
        box: { ...point, ...size },
        awkwardness: size.height + Math.abs(at - along.length / 2),
      })),
    );
}

/** For a line too short or too hemmed in to carry its label: hanging from it by one end. */
function berthsBeside(thread: Thread): Berth[] {
  return berthsOn(thread).flatMap(({ box, awkwardness }) =>
    [-1, 1].map((side) => ({ box: { ...box, x: box.x + side * (box.width / 2 - 2) }, awkwardness })),
  );
}

function within(box: Box, { x, y }: Point) {
  return Math.abs(box.x - x) < box.width / 2 && Math.abs(box.y - y) < box.height / 2;
}

function measure(label: string, widest: number) {
  const rows: string[] = [];
  for (const word of label.split(/\s+/)) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && longer.length * LETTER <= widest) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return { width: Math.max(...rows.map((row) => row.length)) * LETTER + 10, height: rows.length * LINE + 4 };
}

function curve(from: Spot, to: Spot, bend: number) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const points = Array.from({ length: 2 * STEPS + 1 }, (_, step) => {
    const t = step / (2 * STEPS);
    const aside = (2 * t * (1 - t) * bend) / length;
    return { x: from.x + t * dx - aside * dy, y: from.y + t * dy + aside * dx };
  });
  return points.filter((point) => !touches(from, point) && !touches(to, point));
}

function touches(spot: Spot, point: Point) {
  const onTheName = spot.side === "below" && point.y > spot.y + spot.radius;
  return onTheName
    ? within(spot.box, point)
    : Math.hypot(point.x - spot.x, point.y - spot.y) < spot.radius + 3;
}
