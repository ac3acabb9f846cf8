import { useState } from "preact/hooks";
import { connection } from "../campaign/sync";
import { useFetched } from "../entrance/useFetched";
import { Faces } from "./faces";
import { type Mention, rendered } from "./reading";

/** Fetches the names of a text's links as they turn up in it. */
export function useFaces(stored: string, saved?: string) {
  const [faces] = useState(() => new Faces(saved));
  const wanted = faces
    .unnamed(stored)
    .map((key) => `[[${key}]]`)
    .join("");
  useFetched(async () => {
    if (wanted) for (const link of (await rendered(wanted)).links) faces.learn(link);
  }, [wanted, connection.value]);
  return {
    shown: (text: string) => faces.shown(text),
    stored: (text: string) => faces.stored(text),
    pick: (thing: Mention) => faces.learn(thing),
  };
}
