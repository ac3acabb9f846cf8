import { signal } from "@preact/signals";

const KEY = "owner";

/** The id of the account that this device last knew to be signed in. It outlasts a sign-in that expires. */
export const owner = signal(stored());

addEventListener("storage", ({ key }) => {
  if (key === KEY) owner.value = stored();
});

export function setOwner(id: string | undefined) {
  owner.value = id;
  try {
    if (id) localStorage.setItem(KEY, id);
    else localStorage.removeItem(KEY);
  } catch {
    // Storage may be full or forbidden. The owner is then known until the page closes.
  }
}

function stored() {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
