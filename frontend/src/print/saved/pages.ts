import { star } from "../../art/shapes";
import { newCanvas, token } from "./ink";
import { pdf } from "./pdf";
import { COLUMN, type Pen, type Strip } from "./text";

const PIXELS_PER_UNIT = 2.5;
const MARGIN = 34;
/** An iPhone refuses a canvas of more than about 16 million pixels. */
const TALLEST_PICTURE = 5000;
const A4 = { width: 920, height: 1301, margin: 62 };

/** One tall picture, as wide as a phone. Only a very long sheet runs on into another. */
export async function asPictures(strips: Strip[]) {
  const pictures = [];
  for (const column of columns(strips, TALLEST_PICTURE)) {
    const pen = page(COLUMN + 2 * MARGIN, heightOf(column) + 2 * MARGIN, token("--ivory"), 9);
    paint(pen, column, MARGIN, MARGIN);
    pictures.push(await lifted(pen, "image/png"));
  }
  return pictures;
}

/** Two columns on white, to spare a printer's ink. */
export async function asPdf(strips: Strip[], title: string) {
  const { width, height, margin } = A4;
  const all = columns(strips, height - 2 * margin);
  all.push(...levelled(all.splice(all.length % 2 ? -1 : -2).flat()));
  const pages = [];
  while (all.length > 0) {
    const pen = page(width, height, "white", 30);
    const [left = [], right = []] = all.splice(0, 2);
    paint(pen, left, margin, margin);
    paint(pen, right, width - margin - COLUMN, margin);
    pages.push({ width: pen.canvas.width, height: pen.canvas.height, jpeg: await lifted(pen, "image/jpeg") });
  }
  return pdf(pages, title);
}

/** Cuts between strips, and never just after a heading. */
export function columns(strips: Strip[], tallest: number) {
  const cut: Strip[][] = [];
  let column: Strip[] = [];
  for (const strip of strips) {
    if (strip.draw && heightOf(column) + strip.height > tallest) {
      let end = column.length;
      while (column[end - 1]?.leads) end--;
      const carried = column.splice(end || column.length);
      cut.push(column);
      column = carried;
    }
    column.push(strip);
  }
  return [...cut, column];
}

/** The last page's two columns, as near to one length as they can be. */
export function levelled(strips: Strip[]) {
  for (let tallest = Math.ceil(heightOf(strips) / 2); ; tallest++) {
    const cut = columns(strips, tallest);
    if (cut.length <= 2) return cut;
  }
}

function heightOf(strips: Strip[]) {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

/** A blank page, with a gilt border so far in from its edge. */
function page(width: number, height: number, paper: string, inset: number) {
  const pen = newCanvas(Math.floor(width * PIXELS_PER_UNIT), Math.floor(height * PIXELS_PER_UNIT));
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.fillStyle = paper;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = token("--gold-deep");
  pen.fillStyle = token("--gold-deep");
  for (const [edge, weight] of [
    [inset, 1.6],
    [inset + 4, 0.6],
  ] as const) {
    pen.lineWidth = weight;
    pen.strokeRect(edge, edge, width - 2 * edge, height - 2 * edge);
  }
  for (const x of [inset + 14, width - inset - 14]) {
    for (const y of [inset + 14, height - inset - 14]) pen.fill(new Path2D(star(x, y, 7)));
  }
  return pen;
}

function paint(pen: Pen, strips: Strip[], left: number, top: number) {
  let y = top;
  for (const { height, draw } of strips) {
    pen.save();
    pen.translate(left, y);
    draw?.(pen);
    pen.restore();
    y += height;
  }
}

/** The canvas is emptied afterwards, since Safari is slow to give its memory back. */
async function lifted({ canvas }: Pen, type: string) {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9));
  canvas.width = 0;
  if (!picture) throw new Error("The canvas gave no picture");
  return picture;
}
