import { useLayoutEffect } from "preact/hooks";

/** In millimetres, with the size of its type in points. */
export const PAPERS = {
  A5: { width: 148, height: 210, inner: 19, outer: 15, head: 19, foot: 20, type: 10.5 },
  A4: { width: 210, height: 297, inner: 32, outer: 26, head: 27, foot: 29, type: 12.5 },
  Letter: { width: 215.9, height: 279.4, inner: 35, outer: 29, head: 25, foot: 27, type: 12.5 },
};
export type Paper = keyof typeof PAPERS;

/** Tells the printer and the book's styles of the same page. The wider margin is for the binding. */
export function usePaper(paper: Paper, runningHead: string) {
  useLayoutEffect(() => {
    const { width, height, inner, outer, head, foot, type } = PAPERS[paper];
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      @page book { size: ${paper}; margin-block: ${head}mm ${foot}mm; }
      @page book:right { margin-inline: ${inner}mm ${outer}mm; }
      @page book:left {
        margin-inline: ${outer}mm ${inner}mm;
        @top-center { content: "${CSS.escape(runningHead)}"; }
      }
      .book {
        --page-width: ${pixels(width - inner - outer)};
        --page-height: ${pixels(height - head - foot)};
        --page-type: ${type}pt;
      }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [paper, runningHead]);
}

// Chromium rounds a page's area up to whole pixels.
function pixels(millimetres: number) {
  return `${Math.ceil((millimetres * 96) / 25.4)}px`;
}

/**
 * The printed page on which each element with an id begins. No browser can put that in a table of contents,
 * but columns break just as pages do, so the book is set for a moment in columns of a page's size.
 */
export function pageNumbers(book: HTMLElement) {
  const scrolled = scrollY;
  book.classList.add("in-columns");
  const { left, width } = book.getBoundingClientRect();
  const numbers: Record<string, number> = {};
  for (const element of book.querySelectorAll("[id]")) {
    const start = element.getClientRects()[0];
    if (start) numbers[element.id] = Math.floor((start.left - left + 1) / width) + 1;
  }
  book.classList.remove("in-columns");
  scrollTo(0, scrolled);
  return numbers;
}
