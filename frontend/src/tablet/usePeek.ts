import { useEffect, useState } from "preact/hooks";

const GLANCE_MS = 15_000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "input"];

/** A look that ends by itself: once nobody has touched the screen for a while, or when the screen is put away. */
export function usePeek(idleMs = GLANCE_MS) {
  const [peeking, setPeeking] = useState(false);
  useEffect(() => {
    if (!peeking) return;
    const hide = () => setPeeking(false);
    let timer = setTimeout(hide, idleMs);
    const linger = () => {
      clearTimeout(timer);
      timer = setTimeout(hide, idleMs);
    };
    const listening = new AbortController();
    for (const sign of SIGNS_OF_USE) document.addEventListener(sign, linger, { signal: listening.signal });
    document.addEventListener("visibilitychange", hide, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [peeking, idleMs]);
  return [peeking, setPeeking] as const;
}
