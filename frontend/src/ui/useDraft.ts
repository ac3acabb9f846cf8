import { useState } from "preact/hooks";

let folder: string | undefined;

/** Drafts written from now on can be thrown away together, by this name. */
export function fileDraftsUnder(name: string | undefined) {
  folder = name;
}

export function dropDrafts(name: string) {
  try {
    for (const key of stored<string[]>(name) ?? []) localStorage.removeItem(`draft:${key}`);
    localStorage.removeItem(`draft:${name}`);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

export function dropEveryDraft() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("draft:")) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

/**
 * State that outlives a change of screen and a reload. Setting it to undefined throws the draft away.
 * One that is `noSecret` is kept when its folder is dropped.
 */
export function useDraft<Value>(
  key: string,
  initial: Value,
  { noSecret = false }: { noSecret?: boolean | ((value: Value) => boolean) } = {},
): [Value, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ key: string; value: Value | undefined }>();
  function set(value: Value | undefined) {
    hold({ key, value });
    try {
      const secret = value !== undefined && !(typeof noSecret === "function" ? noSecret(value) : noSecret);
      if (folder) file(key, folder, secret);
      if (value === undefined) localStorage.removeItem(`draft:${key}`);
      else localStorage.setItem(`draft:${key}`, JSON.stringify(value));
    } catch {
      // Storage may be full or forbidden. The draft then lasts as long as the screen.
    }
  }
  return [(held?.key === key ? held.value : stored<Value>(key)) ?? initial, set];
}

function file(key: string, folder: string, kept: boolean) {
  const others = (stored<string[]>(folder) ?? []).filter((other) => other !== key);
  localStorage.setItem(`draft:${folder}`, JSON.stringify(kept ? [...others, key] : others));
}

function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`draft:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
