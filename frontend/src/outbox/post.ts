import { api, Refusal, reply } from "../api/client";
import { heardFromServer, whileInReach } from "../device/reach";
import { t } from "../language";
import type { Answer, Fields, Write } from "./change";

// A picture on a poor signal is slow, and is not yet lost.
const SLOWEST_LETTERS_PER_MS = 10;

/** One attempt, which a stalled network cannot hold for ever. */
export function post(write: Write, patience: number) {
  const letters = JSON.stringify(write.body ?? "").length;
  return whileInReach(async (attempt) => {
    const timer = setTimeout(() => attempt.abort(), patience + letters / SLOWEST_LETTERS_PER_MS);
    return send(write, attempt.signal).finally(() => clearTimeout(timer));
  });
}

async function send({ key, campaign, method, path, body }: Write, signal: AbortSignal): Promise<Answer> {
  const options = { body, signal, headers: { "Idempotency-Key": key } };
  const url = `/api/v1/campaigns/${campaign}/${path}`;
  const call: Parameters<typeof reply<Fields>>[0] = api.request(
    method as never,
    url as never,
    options as never,
  );
  const data = await reply(call).catch(async (refusal: Refusal) => {
    // A proxy in front of the server says this in its own words, and would say it again.
    const tooLarge = !refusal.status && (await call.catch(() => undefined))?.response.status === 413;
    const problem = { status: 413, code: "too_large", detail: t`That is too large to send.` };
    throw tooLarge ? new Refusal(problem) : refusal;
  });
  const { headers } = (await call).response;
  // A café's sign-in page may answer in the server's place.
  if (!headers.has("Chronicle-Seq")) throw new Refusal();
  heardFromServer();
  return {
    data: data ?? {},
    seq: Number(headers.get("Chronicle-Seq")),
    entry: headers.get("Chronicle-Entry"),
  };
}

/** Whether the server judged the write itself. If not, the same write may yet succeed. */
export function isFinal({ status, code }: Refusal) {
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status) && code !== "csrf_failed";
}
