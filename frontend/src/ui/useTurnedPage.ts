import { useEffect, useRef } from "preact/hooks";
import { path } from "../router";
import { layers } from "./layers";

let shown = path.peek();

/** Brings a keyboard and a screen reader along to a new page, unless something on it has the focus. */
export function useTurnedPage() {
  const main = useRef<HTMLElement>(null);
  const now = path.value;
  useEffect(() => {
    const page = main.current;
    if (!page || now === shown) return;
    shown = now;
    if (page.contains(document.activeElement) || layers.peek().length > 0) return;
    page.tabIndex = -1;
    page.addEventListener("blur", () => page.removeAttribute("tabindex"), { once: true });
    page.focus({ preventScroll: true });
  }, [now]);
  return main;
}
