import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** In hundredths of a 16:9 screen's height. The smallest is 18 px at 720p. */
const LARGEST = 4;
const SMALLEST = 2.5;
const STEP = 0.125;
const ROOMIEST = { main: 24, side: 8 };

export type Room = typeof ROOMIEST;

/**
 * Sets the largest type at which the screen holds everything. Rather than go too small to read from a sofa,
 * it lowers `room`, which is how much of each column's list should be shown.
 */
export function useFit(content: unknown) {
  const screen = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(ROOMIEST);
  const [changes, count] = useState(0);
  const fitted = useRef<unknown[]>([]);

  useEffect(() => {
    const changed = () => count((changes) => changes + 1);
    addEventListener("resize", changed);
    document.fonts.addEventListener("loadingdone", changed);
    return () => {
      removeEventListener("resize", changed);
      document.fonts.removeEventListener("loadingdone", changed);
    };
  }, []);

  useLayoutEffect(() => {
    const afresh = fitted.current[0] !== content || fitted.current[1] !== changes;
    fitted.current = [content, changes];
    if (afresh && room !== ROOMIEST) setRoom(ROOMIEST);
    else if (screen.current && !fit(screen.current)) {
      const fuller = filled(screen.current, "side") > filled(screen.current, "main") ? "side" : "main";
      if (room[fuller] > 1) setRoom({ ...room, [fuller]: room[fuller] - 1 });
    }
  }, [content, changes, room]);

  return [screen, room] as const;
}

function filled(screen: HTMLElement, column: keyof Room) {
  const parts = screen.querySelectorAll<HTMLElement>(`.display-${column} > *`);
  const [first, last] = [parts[0], parts[parts.length - 1]];
  return first && last ? last.offsetTop + last.offsetHeight - first.offsetTop : 0;
}

function fit(screen: HTMLElement) {
  const fitsAt = (size: number) => {
    screen.style.setProperty("--size", String(size));
    return screen.scrollHeight <= screen.clientHeight && screen.scrollWidth <= screen.clientWidth;
  };
  if (!fitsAt(SMALLEST)) return false;
  let size = LARGEST;
  while (!fitsAt(size)) size -= STEP;
  return true;
}
