import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { copier, copyAt, dropCopies } from "./copies";
import { recognise } from "./handover";
import { heardFromServer, probe, reachable, whileInReach } from "./reach";
import { dropTablesLeft, TABLES } from "./tables";

const ME = "/api/v1/me/";
const OF_THE_SITE = /^\/api\/v1\/(me\/$|campaigns\/$|catalog\/|rules\/)/;
// A list of what may be kept, so that a new route which gives out codes or keys is not kept by oversight.
const OF_A_TABLE =
  /^\/api\/v1\/campaigns\/[^/]+\/(antagonists|catalog|characters|chronicle|companions|debts|handouts|heroines|items|journal|linkable|notes|npcs|realms|recaps|stories|timeline|worlds)\//;

/** From now on, a read that cannot reach the server gives what it last gave. `cache: "no-store"` opts out. */
export function keepReplies() {
  api.use({ onRequest: ({ request }) => (request.method === "GET" ? read(request) : undefined) });
}

async function read(request: Request, again = true): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const address = pathname + search;
  const worthKeeping = OF_THE_SITE.test(pathname) || OF_A_TABLE.test(pathname);
  const fallback = async () => {
    const text = worthKeeping && request.cache !== "no-store" && (await copyAt(address));
    return text ? new Response(text) : undefined;
  };
  const atOnce = !reachable.peek() && (await fallback());
  if (atOnce) return atOnce;
  const keep = copier();
  try {
    const { response, text } = await fetchWhole(request);
    if (worthKeeping && response.ok) learn(address, text, keep);
    if (worthKeeping && response.status === 404) dropCopies(pathname);
    return response;
  } catch (silence) {
    // A copy is given only out of reach, since it is the reunion that has it read again.
    const blip = reachable.peek() && (await probe());
    if (blip && again && !request.signal.aborted) return read(request, false);
    const copy = !blip && (await fallback());
    if (!copy) throw silence;
    return copy;
  }
}

function fetchWhole(request: Request) {
  return whileInReach(async (attempt) => {
    request.signal.addEventListener("abort", () => attempt.abort());
    const response = await fetch(request, { signal: attempt.signal });
    const type = response.headers.get("Content-Type") ?? "";
    if (response.status > 501 || (response.ok && type.includes("html"))) {
      throw new TypeError("A proxy answered in the server's place");
    }
    const text = await response.clone().text();
    heardFromServer();
    return { response, text };
  });
}

function learn(address: string, text: string, keep: ReturnType<typeof copier>) {
  if (address === ME) {
    const me: Schemas["Me"] = JSON.parse(text);
    recognise(me.account?.public_id);
    if (me.account) copier()(ME, JSON.stringify({ ...me, csrf_token: "" }));
    return;
  }
  keep(address, text);
  if (address === TABLES) {
    const { results, next } = JSON.parse(text);
    if (!next) dropTablesLeft(results);
  }
}
