/** Where everybody stands on the map. Rows are evenly spaced, so no two names can ever overlap. */

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type Side = "left" | "right" | "below";

export interface Spot extends Point {
  id: string;
  radius: number;
  /** Where the name goes, and the room that it and the likeness take. */
  side: Side;
  box: Box;
}

export interface Quarter {
  name: string;
  ids: string[];
}

export interface Band {
  name: string;
  side: Side;
  heading: Box;
  along: Point[];
}

export interface Layout {
  width: number;
  height: number;
  spots: Map<string, Spot>;
  bands: Band[];
  hearth: Box;
}

const NARROW = 740;
const MARGIN = 16;
const HEADING = 28;
const NAME_BELOW = 36;
const HEARTH_ENDS = 150;
const PC = 26;
const NPC = 19;

export function layOut(pcs: string[], quarters: Quarter[], width: number): Layout {
  const narrow = width < NARROW;
  const name = narrow ? 84 : 150;
  const columns = halve(quarters);
  const headings = (column: Quarter[]) => column.filter((quarter) => quarter.name).length * HEADING;
  const count = (column: Quarter[]) => column.flatMap(({ ids }) => ids).length;
  const edge = Math.max(...columns.map((column) => headings(column) + count(column) * (narrow ? 82 : 48)));
  const step = narrow ? 128 : pcs.length > 2 ? 76 : 150;
  const gaps = Math.max(pcs.length - 1, 0);
  const roomForLines = Math.min(220 + 40 * (pcs.length + count(quarters)), 520);
  const height = Math.max(edge, pcs.length * step + 60, gaps * step + HEARTH_ENDS, roomForLines) + 2 * MARGIN;
  const reach = width / 2 - (narrow ? name / 2 + 2 : name + NPC + 8);
  // As round as it can be while its ends stay clear of the party.
  const roundness = Math.min(
    narrow ? 0.35 : 0.8,
    Math.sqrt(Math.max(1 - ((narrow ? 92 : 160) / reach) ** 2, 0)),
  );
  const spots = new Map<string, Spot>();
  const bands: Band[] = [];

  columns.forEach((column, second) => {
    const sign = second ? 1 : -1;
    const side = narrow ? "below" : second ? "right" : "left";
    const rim = (y: number) => {
      const along = ((2 * y) / height - 1) * roundness;
      return { x: width / 2 + sign * reach * Math.sqrt(1 - along ** 2), y };
    };
    const row = Math.min((height - 2 * MARGIN - headings(column)) / count(column), 190);
    let y = (height - headings(column) - count(column) * row) / 2;
    for (const quarter of column) {
      const top = y + row / 2 - (narrow ? 41 : 24);
      if (quarter.name) y += HEADING;
      const along = quarter.ids.map((id) => {
        const at = rim(y + row / 2 - (narrow ? NAME_BELOW / 2 : 0));
        spots.set(id, spot(id, at, NPC, side, name));
        y += row;
        return at;
      });
      if (!quarter.name) continue;
      const { x } = rim(top + HEADING);
      const heading = { x: narrow ? x : x + sign * (name / 2 - NPC), y: top + HEADING / 2 };
      bands.push({ name: quarter.name, side, along, heading: { ...heading, width: name, height: HEADING } });
    }
  });

  const spread = narrow || pcs.length < 3 ? 0 : 76;
  const tall = Math.max(
    step,
    Math.min(height / (pcs.length + 0.8), (height - 2 * MARGIN - HEARTH_ENDS) / gaps, 190),
  );
  pcs.forEach((id, place) => {
    const from = place - (pcs.length - 1) / 2;
    const x = width / 2 + (place % 2 ? spread : -spread);
    spots.set(
      id,
      spot(id, { x, y: height / 2 + from * tall - NAME_BELOW / 2 }, PC, "below", narrow ? 88 : 112),
    );
  });
  const hearth = {
    x: width / 2,
    y: height / 2,
    width: 2 * spread + (narrow ? 108 : 170),
    height: gaps * tall + HEARTH_ENDS,
  };
  return { width, height, spots, bands, hearth };
}

export function overlap(a: Box, b: Box) {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

function spot(id: string, at: Point, radius: number, side: Side, name: number): Spot {
  const box =
    side === "below"
      ? { x: at.x, y: at.y + NAME_BELOW / 2, width: name, height: 2 * radius + NAME_BELOW }
      : { x: at.x + (side === "left" ? -name : name) / 2, y: at.y, width: name + 2 * radius, height: 44 };
  return { id, ...at, radius, side, box };
}

/** Into a left and a right column. A need is split between them only when it would leave them lopsided. */
function halve(quarters: Quarter[]): Quarter[][] {
  const left: Quarter[] = [];
  const right: Quarter[] = [];
  const total = quarters.flatMap(({ ids }) => ids).length;
  const slack = total > 6 ? 1 : 0;
  let room = Math.ceil(total / 2);
  for (const { name, ids } of quarters) {
    const fit = ids.length <= room + slack && room > 0 ? ids.length : room > slack ? room : 0;
    if (fit > 0) left.push({ name, ids: ids.slice(0, fit) });
    if (fit < ids.length) right.push({ name, ids: ids.slice(fit) });
    room = fit < ids.length ? 0 : room - fit;
  }
  return [left, right];
}
