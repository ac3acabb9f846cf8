import { useEffect, useState } from "preact/hooks";
import { api, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import type { Subject } from "./sessions";

type Session = Schemas["HistorySession"];

const PAGE = 30;
const MOST_AT_ONCE = 200;

/** Asks again whenever the campaign changes, so that what is undone or hidden leaves the screen. */
export function useHistory(kind: Subject, id: string) {
  const [found, setFound] = useState<{ sessions?: Session[]; more?: boolean; refusal?: Refusal }>({});
  const [asked, ask] = useState({ wanted: PAGE });
  useEffect(() => {
    let current = true;
    fetchMoments(kind, id, asked.wanted)
      .catch((refusal) => {
        if (refusal instanceof Refusal) return { refusal };
        throw refusal;
      })
      .then((outcome) => current && setFound(outcome));
    return () => {
      current = false;
    };
  }, [asked, seq.value]);
  return { ...found, turnBack: () => ask({ wanted: asked.wanted + PAGE }), retry: () => ask({ ...asked }) };
}

async function fetchMoments(kind: Subject, id: string, wanted: number) {
  const sessions: Session[] = [];
  let more = true;
  for (let left = wanted; more && left > 0; left -= MOST_AT_ONCE) {
    const query = { cursor: sessions.at(-1)?.moments.at(-1)?.seq, limit: Math.min(left, MOST_AT_ONCE) };
    const params = { path: { campaign: campaignId(), id }, query };
    const { results, next } = await reply(
      api.GET(`/api/v1/campaigns/{campaign}/${kind}/{id}/history/`, { params }),
    );
    for (const session of results) {
      const last = sessions.at(-1);
      if (last?.number === session.number) last.moments.push(...session.moments);
      else sessions.push(session);
    }
    more = next !== null;
  }
  return { sessions, more };
}
