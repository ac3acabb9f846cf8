import type { paths } from "../api/schema";
import type { Kind, Schemas } from "../api/types";
import { t } from "../language";
import { type Change, hasWords, randomId, rowOf, type Write } from "../outbox/change";
import { asChange } from "../outbox/queueable";
import { enqueue, sendAtOnce, sendInTurn } from "../outbox/sending";
import { takeBack, waiting } from "../outbox/store";
import { announce } from "../ui/announce";
import { toast } from "../ui/Toasts";
import { inPlainView } from "./state";
import { campaignId, catchUp } from "./sync";

type Route<Tail extends string> = paths[`/api/v1/campaigns/{campaign}/${Tail}/` & keyof paths];
type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
type Takes<Operation> = Operation extends { requestBody?: infer Request } ? Json<Request> : never;
type Gives<Operation> = Operation extends { responses: infer Replies } ? Json<Replies[keyof Replies]> : never;
type VerbOf<Path> = Path extends `${string}/actions/${infer Name}/` ? Name : never;

export type Verb = VerbOf<keyof paths>;
export type Input<V extends Verb> = Takes<Route<`actions/${V}`>["post"]>;
export type NewRow<K extends Kind> = Takes<Route<K>["post"]>;
export type Changes<K extends Kind> = Takes<Route<`${K}/{id}`>["patch"]>;

// Whoever needs the game to stop must not wait behind anything.
const URGENT = ["actions/pause/", "actions/lift-pause/"];

/** For what a write resolved with, the id of the chronicle entry that it made. */
export const entryOf = new WeakMap<object, string | null>();

// Each of these throws a Refusal, and otherwise resolves once the state shows what it did. One that is left
// waiting in the outbox resolves with its row's id alone, and so with no `result`.

export function act<V extends Verb>(verb: V, input: Input<V>) {
  return write<Gives<Route<`actions/${V}`>["post"]>>("post", `actions/${verb}/`, input);
}

export function create<K extends Kind>(kind: K, row: NewRow<K>) {
  return write<Gives<Route<K>["post"]>>("post", `${kind}/`, row);
}

export function update<K extends Kind>(kind: K, id: string, changes: Changes<K>) {
  return write<Gives<Route<`${K}/{id}`>["patch"]>>("patch", `${kind}/${id}/`, changes);
}

export function updateCampaign(changes: Schemas["PatchedCampaignChanges"]) {
  return write<Schemas["CampaignRow"]>("patch", "", changes);
}

export function remove(kind: Kind, id: string) {
  return write<object>("delete", `${kind}/${id}/`);
}

async function write<Data>(method: Write["method"], path: string, body?: object) {
  // As it will travel, with no undefined in it.
  const sent = body && JSON.parse(JSON.stringify(body));
  const made = { key: randomId(), campaign: campaignId(), method, path, body: sent } as Write;
  const change = asChange(made);
  const answer = await (change
    ? enqueue(change)
    : URGENT.includes(path)
      ? sendAtOnce(made)
      : sendInTurn(made));
  if (!answer) return kept(change as Change) as Data;
  entryOf.set(answer.data, answer.entry);
  await catchUp(answer.seq);
  return answer.data as Data;
}

function kept(change: Change) {
  // Text that saves itself says so beside its field, and would otherwise say it at every pause.
  if (change.method !== "patch" || !hasWords(change)) {
    const untried = waiting.peek().some(({ key, tried }) => key === change.key && !tried);
    const undo = { label: t`Undo`, run: () => takeBackLast(change.key) };
    const news = change.body?.dice_total
      ? t`Your roll is kept. Its result comes when the table can be reached.`
      : t`Kept on this device until the table can be reached.`;
    if (inPlainView.peek()) announce(news);
    else toast(news, { action: untried && !hasWords(change) ? undo : undefined });
  }
  return { id: rowOf(change) };
}

async function takeBackLast(key: string) {
  const last = waiting.peek().at(-1);
  if (last?.key !== key || last.tried)
    return toast(t`It is too late to undo that here. Undo it in the chronicle.`);
  await takeBack(key);
  toast(t`Undone.`);
}
