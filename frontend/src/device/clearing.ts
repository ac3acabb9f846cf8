import { clearOutbox } from "../outbox";
import { clearToasts } from "../ui/Toasts";
import { dropEveryDraft } from "../ui/useDraft";
import { dropCopies } from "./copies";
import { setOwner } from "./owner";

/** Leaves nothing of the owner's on this device. */
export async function clearDevice() {
  await clearOutbox();
  dropEveryDraft();
  clearToasts();
  await Promise.all([dropCopies(), setOwner(undefined)]);
}
