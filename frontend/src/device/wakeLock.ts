import { computed, effect, signal } from "@preact/signals";
import { session } from "../campaign/state";
import { wakings } from "./reach";

const KEY = "may-sleep";

export const canStayAwake = "wakeLock" in navigator;
export const staysAwake = signal(!maySleep());

const wanted = computed(() => staysAwake.value && session.value?.status === "playing");

export function chooseToStayAwake(awake: boolean) {
  staysAwake.value = awake;
  try {
    localStorage.setItem(KEY, String(!awake));
  } catch {
    // The choice then lasts until the page closes.
  }
}

export function stayAwakeInSessions() {
  effect(() => (wanted.value ? keepAwake() : undefined));
}

/** Keeps the screen on, where the browser allows it, until the function that it returns is called. */
export function keepAwake() {
  return effect(() => {
    // The browser lets go whenever the page is hidden, so each waking asks again.
    wakings.value;
    if (!canStayAwake) return;
    // It refuses on a low battery.
    const lock = navigator.wakeLock.request("screen").catch(() => undefined);
    return () => lock.then((held) => held?.release());
  });
}

function maySleep() {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}
