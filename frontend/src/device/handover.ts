import { dropEveryDraft } from "../ui/useDraft";
import { dropCopies } from "./copies";
import { owner, setOwner } from "./owner";

/** The server has said who is signed in. If nobody is, the owner's drafts and unsent changes await their return. */
export function recognise(account: string | undefined) {
  const was = owner.peek();
  if (account === was) return;
  if (was) dropCopies();
  if (!account) return;
  swapDrafts(was, account);
  setOwner(account);
}

function swapDrafts(leaving: string | undefined, arriving: string) {
  try {
    if (leaving) {
      const drafts = Object.entries(localStorage).filter(([key]) => key.startsWith("draft:"));
      dropEveryDraft();
      if (drafts.length > 0) localStorage.setItem(`shelved:${leaving}`, JSON.stringify(drafts));
    }
    const shelved: [string, string][] = JSON.parse(localStorage.getItem(`shelved:${arriving}`) ?? "[]");
    localStorage.removeItem(`shelved:${arriving}`);
    for (const [key, draft] of shelved) localStorage.setItem(key, draft);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}
