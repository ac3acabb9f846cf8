import { type Signal, signal } from "@preact/signals";
import { openCatalog, refreshCatalog } from "../api/catalog";
import { api, Refusal, reply } from "../api/client";
import { recognise } from "../device/handover";
import { owner } from "../device/owner";
import { heardFromServer, reachable, wakings } from "../device/reach";
import { dropTable, keepTable, lastSeen } from "../device/tables";
import { forget, receive, seq, snapshot } from "./state";

const LOSSES = ["signed-out", "unseated", "deleted"] as const;
type Loss = (typeof LOSSES)[number];

const RETRY_MS = 2000;
const LOOK_AGAIN_MS = 10_000;
const PULL_MS = 30_000;
/** The server speaks at least every 20 seconds. */
const SILENCE_MS = 25_000;

/** `unseated` is for a phone that is signed in, but whose seat has gone. */
export const connection = signal<"connecting" | "live" | "lost" | Loss>("connecting");

let following: string | undefined;
let stream: EventSource | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastPull: Promise<void> = Promise.resolve();
/** The account that the state was pulled for. There is none while the state is only the device's copy. */
let pulledFor: string | undefined;

export function campaignId() {
  return following as string;
}

/** Keeps the state in step with the server, until the function that it returns is called. */
export function follow(campaign: string) {
  following = campaign;
  openCatalog(campaign);
  if (reachable.peek()) reconnect();
  else lose();
  const stops = [
    onChange(wakings, reconnect),
    onChange(reachable, (now) => {
      if (!now) return lose();
      refreshCatalog();
      reconnect();
    }),
    // Another tab has signed out, or in as somebody else.
    onChange(owner, () => {
      if (seq.peek() === undefined) return;
      clear();
      openCatalog(campaign);
      reconnect();
    }),
  ];
  document.addEventListener("visibilitychange", rest);
  return () => {
    document.removeEventListener("visibilitychange", rest);
    for (const stop of stops) stop();
    following = undefined;
    openCatalog(undefined);
    connection.value = "connecting";
    hangUp();
    clear();
  };
}

/** Resolves once the state has reached that number, or has tried to. Pulls never overlap. */
export function catchUp(to = Number.POSITIVE_INFINITY) {
  lastPull = lastPull.then(() => (!pulledFor || (seq.peek() ?? -1) < to ? pull() : undefined));
  return lastPull;
}

async function pull(): Promise<void> {
  const campaign = following;
  if (!campaign) return;
  const [reader, shown] = [pulledFor, seq.peek() !== undefined];
  // A copy may be from before an upgrade or a restored backup, so it is never built on.
  const params = { path: { campaign }, query: { since: reader ? seq.peek() : undefined } };
  const signal = AbortSignal.timeout(PULL_MS);
  try {
    const [state, account] = await Promise.all([
      reply(api.GET("/api/v1/campaigns/{campaign}/state/", { params, signal })),
      reader ?? whoIsSignedIn(signal),
    ]);
    if (campaign !== following) return;
    if (reader !== pulledFor || account !== owner.peek()) return lose();
    if (reader && state.seat !== snapshot.peek()?.seat) {
      // Somebody else may have signed in, by way of the admin.
      pulledFor = undefined;
      return pull();
    }
    const catalogChanged = state.full || state.rows.homebrew || state.removed.homebrew;
    pulledFor = account;
    receive(state);
    keepTable(snapshot.peek() ?? state);
    if (catalogChanged && shown) refreshCatalog();
    if (isShutOut()) {
      connection.value = "connecting";
      reconnect();
    }
  } catch (error) {
    if (campaign === following) lose(error instanceof Refusal ? lossOf(error) : undefined);
  }
}

async function whoIsSignedIn(signal: AbortSignal) {
  return (await reply(api.GET("/api/v1/me/", { cache: "no-store", signal }))).account?.public_id;
}

function lossOf({ code, status }: Refusal): Loss | undefined {
  if (code === "campaign_deleted") return "deleted";
  return status === 401 ? "signed-out" : status === 404 ? "unseated" : undefined;
}

function isShutOut() {
  return LOSSES.includes(connection.peek() as Loss);
}

function reconnect() {
  hangUp();
  if (rest()) return;
  if (!isShutOut()) listen();
  catchUp();
}

/** A browser has six connections for a host, so a tab in the background must not keep one. */
function rest() {
  const resting = document.hidden && (seq.peek() !== undefined || isShutOut());
  if (resting) hangUp();
  return resting;
}

function listen() {
  stream = new EventSource(`/api/v1/campaigns/${following}/stream/`);
  // A stream can die with no error, as when the Wi-Fi fades or the host's lid is shut.
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(reconnect, SILENCE_MS);
  };
  expectMore();
  stream.addEventListener("beat", expectMore);
  stream.onmessage = (event) => {
    expectMore();
    connection.value = "live";
    heardFromServer();
    catchUp(JSON.parse(event.data).seq);
  };
  stream.onerror = () => {
    lose();
    // A stream cannot say why it was cut off, but a pull can.
    catchUp();
  };
}

function lose(forGood?: Loss) {
  hangUp();
  if (forGood) {
    clear();
    if (forGood === "signed-out") recognise(undefined);
    else dropTable(campaignId());
  }
  if (forGood || !isShutOut()) connection.value = forGood ?? "lost";
  // A campaign can be restored, and a seat given back. Out of reach, it is the probe that keeps trying.
  if (reachable.peek()) timer = setTimeout(reconnect, isShutOut() ? LOOK_AGAIN_MS : RETRY_MS);
  else showLastSeen();
}

async function showLastSeen() {
  const [campaign, reader] = [campaignId(), owner.peek()];
  const wanted = () => campaign === following && reader === owner.peek() && seq.peek() === undefined;
  const state = wanted() && !isShutOut() && (await lastSeen(campaign));
  if (state && wanted() && !isShutOut()) receive(state);
}

function clear() {
  pulledFor = undefined;
  forget();
}

function hangUp() {
  stream?.close();
  clearTimeout(timer);
}

function onChange<Value>(source: Signal<Value>, react: (value: Value) => void) {
  let first = true;
  return source.subscribe((value) => {
    if (!first) react(value);
    first = false;
  });
}
