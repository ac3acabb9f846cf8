import "./figures.css";
import { token } from "./ink";
import { readsRightToLeft, wrap } from "./wrap";

export type Pen = CanvasRenderingContext2D;

/** A slice of the column, which a page never cuts through. It draws from its own top left corner. */
export interface Strip {
  height: number;
  /** With nothing to draw it is only a gap. */
  draw?: (pen: Pen) => void;
  /** It should not be the last thing in a column. */
  leads?: boolean;
}

export interface Style {
  size: number;
  face?: "bold" | "italic";
  colour?: string;
  centred?: boolean;
  indent?: number;
  leads?: boolean;
}

export const COLUMN = 380;

export function fontOf({ size, face }: Style) {
  // Not for translation.
  return `${face ?? ""} ${size}px "Alegreya Figures", ${token("--font")}`;
}

export function take(pen: Pen, style: Style) {
  pen.font = fontOf(style);
  pen.fillStyle = token(style.colour ?? "--sepia");
}

/** One strip for each line. */
export function lines(ruler: Pen, text: string | undefined, style: Style): Strip[] {
  if (!text?.trim()) return [];
  const { size, centred, indent = 0, leads } = style;
  take(ruler, style);
  return text
    .trim()
    .split(/\r?\n/)
    .flatMap((paragraph) => {
      const backwards = readsRightToLeft(paragraph);
      return wrap(paragraph, (line) => ruler.measureText(line).width <= COLUMN - indent).map((line) => ({
        height: Math.round(size * (size > 20 ? 1.15 : 1.3)),
        leads,
        draw(pen: Pen) {
          take(pen, style);
          pen.direction = backwards ? "rtl" : "ltr";
          pen.textAlign = centred ? "center" : "start";
          pen.fillText(line, centred ? COLUMN / 2 : backwards ? COLUMN : indent, size * 0.95);
        },
      }));
    });
}

/** Draws something more on the first of some strips. */
export function alongside([first, ...rest]: Strip[], more: (pen: Pen) => void): Strip[] {
  if (!first) return [];
  const draw = (pen: Pen) => {
    more(pen);
    first.draw?.(pen);
  };
  return [{ ...first, draw }, ...rest];
}
