import { form } from "./page.js";

const PAUSE_MS = 900;
const checklist = document.getElementById("checklist");
let timer;
let asking;

export function showProgress() {
  const left = checklist.querySelectorAll("li:not(.done)").length;
  const words = checklist.querySelector(".problem") ? `${left} to mend` : left ? `${left} to do` : "Ready";
  document.getElementById("progress").textContent = words;
}

export function stopChecking() {
  clearTimeout(timer);
  asking?.abort();
}

export function checkSoon() {
  stopChecking();
  timer = setTimeout(check, PAUSE_MS);
}

/** The server tries the save and takes it back, so the page needs no copy of the rules. */
async function check() {
  const body = new URLSearchParams(new FormData(form));
  body.set("_then", "check");
  asking = new AbortController();
  try {
    const reply = await fetch(location.href, {
      method: "POST",
      body,
      signal: asking.signal,
      redirect: "error",
    });
    if (!reply.headers.has("Fablekeep-Checklist")) return;
    checklist.innerHTML = await reply.text();
    showProgress();
  } catch {
    // The list stays as it was, and Save will say what is wrong.
  }
}
