import { withUndo } from "../campaign/undo";

let last: Promise<unknown> = Promise.resolve();

/** For a write that is worked out from the last one's result, so that quick taps all count. */
export function inTurn(write: () => Promise<unknown>) {
  const send = () => withUndo(write());
  last = last.then(send, send);
}
