import { entries, inPlainView, seq } from "../campaign/state";
import { campaignId, catchUp } from "../campaign/sync";
import { owner } from "../device/owner";
import { t } from "../language";
import { announce } from "../ui/announce";
import { toast } from "../ui/Toasts";
import { type Answer, type Change, fieldsOf, rowOf } from "./change";
import { landed } from "./guesses";
import { showUnsent } from "./showing";
import { changes } from "./store";

export type Outcome = { change: Change; answer?: Answer; refusal?: Change["refusal"] };

/** By key, for the screens that are waiting to hear. */
export const listeners = new Map<string, (outcome: Outcome) => void>();

const otherTabs = new BroadcastChannel("outcomes");
otherTabs.onmessage = ({ data }) => data.owner === owner.peek() && hear(data.outcome);

/** The tab that sent a change may not be the one that made it. */
export function tell(outcome: Outcome) {
  otherTabs.postMessage({ owner: owner.peek(), outcome });
  hear(outcome);
}

function hear(outcome: Outcome) {
  const { change, answer } = outcome;
  if (answer && change.campaign === campaignId()) keepDrawn(change, answer);
  const listener = listeners.get(change.key);
  if (listener) listener(outcome);
  else if (answer) tellOfRoll(change, answer);
  else if (changes.peek().some(({ key }) => key === change.key)) {
    const action = { label: t`See why`, run: showUnsent };
    toast(t`A change that you made earlier was not accepted.`, { tone: "danger", action });
  }
}

function keepDrawn(change: Change, { data, seq: from }: Answer) {
  const asKept = Object.fromEntries(Object.keys(fieldsOf(change)).map((field) => [field, data[field]]));
  const guesses = change.guesses.map((guess) => (rowOf(change) ? { ...guess, fields: asKept } : guess));
  const unseen = landed
    .peek()
    .filter((each) => each.campaign === change.campaign && each.seq > (seq.peek() ?? 0));
  landed.value = [...unseen, { campaign: change.campaign, guesses, seq: from }];
}

/** Its dialog closed long ago, and the player still wants to know how it came out. */
async function tellOfRoll({ campaign, body }: Change, answer: Answer) {
  if (campaign !== campaignId() || !body?.dice_total) return;
  await catchUp(answer.seq);
  const entry = entries.peek().find(({ id }) => id === answer.entry);
  if (entry) (inPlainView.peek() ? announce : toast)(entry.text);
}
