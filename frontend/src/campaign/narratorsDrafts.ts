import { effect } from "@preact/signals";
import { dropDrafts, fileDraftsUnder } from "../ui/useDraft";
import { narrating, ownSeat } from "./state";
import { connection } from "./sync";

/** What was typed as a narrator may be a secret, so it leaves the device when the role does. */
export function guardDrafts(campaign: string) {
  const folder = `narrator:${campaign}`;
  const stop = effect(() => {
    fileDraftsUnder(narrating.value ? folder : undefined);
    if (ownSeat.value ? !narrating.value : connection.value === "unseated") dropDrafts(folder);
  });
  return () => {
    stop();
    fileDraftsUnder(undefined);
  };
}
