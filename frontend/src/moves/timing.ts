import type { UseOffer } from "../api/types";
import { flashback, session } from "../campaign/state";
import { t } from "../language";
import { ruleOf } from "./Rule";

/** An offer knows only its character's sheet, and a flashback also needs a present day to slip back from. */
export function whyNoFlashback(offer: UseOffer) {
  const use = ruleOf(offer.move)?.uses?.find(({ key }) => key === offer.use);
  if (!use?.effects?.some(({ type }) => type === "flashback")) return undefined;
  if (session.value?.status !== "playing") return t`A flashback waits until a session is being played.`;
  return flashback.value && t`A flashback is being played already.`;
}
