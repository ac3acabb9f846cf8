import { useEffect, useState } from "preact/hooks";
import { api, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";

const RETRY_MS = 2000;
/** A stream can die without a word, and nobody is holding a TV to wake it. */
const CHECK_MS = 30_000;
const PATIENCE_MS = 10_000;

export interface Watching {
  shown?: Schemas["Display"];
  /** What is shown may be out of date. */
  lost?: boolean;
  /** Why there is nothing to show. */
  refusal?: string;
}

/** Follows a table for as long as it is drawn. A revoked link is tried again, since that may be undone. */
export function useWatching(code: string) {
  const [watching, tell] = useState<Watching>({});
  useEffect(() => watch(code, tell), [code]);
  return watching;
}

function watch(code: string, tell: (watching: Watching) => void) {
  let shown: Watching["shown"];
  let stream: EventSource | undefined;
  let heard = -1;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asking: AbortController | undefined;
  let stopped = false;

  async function look() {
    if (asking || stopped) return;
    const attempt = new AbortController();
    asking = attempt;
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
    const heardBefore = heard;
    let wait = CHECK_MS;
    try {
      const request = { params: { path: { code } }, signal: attempt.signal };
      const latest = await reply(api.GET("/api/v1/display/{code}/", request));
      if (stopped) return;
      // News that the stream never told is the sign that it has died.
      if (!stream || (latest.seq > heard && shown?.seq === heard)) listen();
      if (heard !== heardBefore && heard > latest.seq) wait = 0;
      shown = latest;
      tell({ shown });
    } catch (error) {
      if (stopped) return;
      hangUp();
      const refused = error instanceof Refusal && [404, 429].includes(error.status);
      if (!refused) wait = RETRY_MS;
      if (refused) shown = undefined;
      tell(refused ? { refusal: error.message } : { shown, lost: true });
    }
    asking = undefined;
    lookIn(wait);
  }

  function lookIn(wait: number) {
    clearTimeout(timer);
    timer = setTimeout(look, wait);
  }

  function listen() {
    hangUp();
    const opened = Date.now();
    stream = new EventSource(`/api/v1/display/${encodeURIComponent(code)}/stream/`);
    stream.onmessage = (event) => {
      heard = JSON.parse(event.data).seq ?? heard;
      if (heard !== shown?.seq) look();
    };
    stream.onerror = () => {
      hangUp();
      setTimeout(look, Date.now() - opened < RETRY_MS ? RETRY_MS : 0);
    };
  }

  function hangUp() {
    stream?.close();
    stream = undefined;
  }

  look();
  return () => {
    stopped = true;
    asking?.abort();
    clearTimeout(timer);
    hangUp();
  };
}
