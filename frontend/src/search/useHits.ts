import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refusal, reply } from "../api/client";
import { seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import type { Hit } from "./places";

const PAGE = 20;
const MOST_AT_ONCE = 100;
const TYPING_PAUSE = 150;

interface Found {
  q: string;
  hits: Hit[];
  more: boolean;
  refusal?: Refusal;
}

/** Asks again whenever the campaign changes, so that a hit which has been hidden leaves the screen. */
export function useHits(q: string) {
  const [found, setFound] = useState<Found>();
  const [asked, ask] = useState({ q, wanted: PAGE });
  const wanted = asked.q === q ? asked.wanted : PAGE;
  const latest = useRef(0);

  useEffect(() => {
    if (!q) return setFound(undefined);
    const turn = latest.current;
    const timer = setTimeout(async () => {
      const outcome = await fetchHits(q, wanted).catch((refusal) => {
        if (refusal instanceof Refusal) return { hits: [], more: false, refusal };
        throw refusal;
      });
      if (turn === latest.current) setFound({ q, ...outcome });
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      latest.current++;
    };
  }, [q, asked, seq.value]);

  return { found, showMore: () => ask({ q, wanted: wanted + PAGE }), retry: () => ask({ q, wanted }) };
}

async function fetchHits(q: string, wanted: number) {
  const hits: Hit[] = [];
  let more = true;
  while (more && hits.length < wanted) {
    const query = { q, cursor: hits.at(-1)?.cursor, limit: Math.min(wanted - hits.length, MOST_AT_ONCE) };
    const params = { path: { campaign: campaignId() }, query };
    const { results, next } = await reply(api.GET("/api/v1/campaigns/{campaign}/search/", { params }));
    hits.push(...results);
    more = next !== null;
  }
  return { hits, more };
}
