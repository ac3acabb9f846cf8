import { computed, effect, untracked } from "@preact/signals";
import { connection } from "../campaign/sync";
import { newEdition } from "./edition";
import { reachable, wakings } from "./reach";

const cutOff = computed(() => connection.value === "lost");
let stocked = false;

/** Keeps the app's own files on the device, and looks for a new edition whenever there may be one. */
export function keepAppFiles() {
  // Phones on a home network reach us over plain HTTP, where there are no service workers.
  const look = "serviceWorker" in navigator ? askServiceWorker : askServer;
  effect(() => {
    wakings.value;
    // An upgrade restarts the server, which cuts the stream. A failure is tried again at the next waking.
    if (reachable.value && !cutOff.value) untracked(look).catch(() => {});
  });
}

async function askServiceWorker() {
  const registration = await navigator.serviceWorker.register("/sw.js");
  const notice = () => {
    if (registration.waiting && registration.active) newEdition.value = true;
  };
  const follow = () => registration.installing?.addEventListener("statechange", notice);
  registration.onupdatefound = follow;
  follow();
  notice();
  if (registration.active) await registration.update();
}

async function askServer() {
  const { files }: { files: string[] } = await (await fetch("/edition.json", { cache: "no-store" })).json();
  const entry = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  if (!files.includes(entry)) newEdition.value = true;
  else if (!stocked) await stock(files);
}

// They never change, so the browser's cache will give them back with no network. One at a time leaves room for play.
async function stock(files: string[]) {
  stocked = true;
  try {
    for (const file of files) await (await fetch(file, { priority: "low" })).blob();
  } catch {
    stocked = false;
  }
}
