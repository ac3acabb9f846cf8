import { useLayoutEffect, useState } from "preact/hooks";
import { ownSeat } from "../campaign/state";
import { match, navigate, path, query } from "../router";

/** By seat, so that whoever signs in next on this device starts afresh. */
const bookmarks = new Map<string | undefined, string>();

/** A note or a search that was left for another tab opens again with Lore. Gives true while it is opening. */
export function useBookmark() {
  const seat = ownSeat.value?.id;
  const [arrival] = useState(() => ({ to: match("/c/:id/lore") ? bookmarks.get(seat) : undefined }));
  useLayoutEffect(() => {
    const { to } = arrival;
    arrival.to = undefined;
    if (to) navigate(to, { replace: true });
    else if (worthKeeping()) bookmarks.set(seat, location.pathname + location.search);
    else if (match("/c/:id/lore/*")) bookmarks.delete(seat);
  }, [path.value, query.value]);
  return Boolean(arrival.to);
}

function worthKeeping() {
  return (
    match("/c/:id/lore/journal/notes/*") ?? match("/c/:id/lore/journal/new") ?? match("/c/:id/lore/search/*")
  );
}
