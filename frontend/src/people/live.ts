import { rows } from "../campaign/state";

/** The invites that still work, the newest first. */
export function liveInvites() {
  return rows("invites")
    .filter(({ expires_at }) => Date.parse(expires_at) > Date.now())
    .reverse();
}

/** In two halves, which are easier to read aloud. The server ignores the space. */
export function spaced(code: string) {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}
