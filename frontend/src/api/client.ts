import createClient from "openapi-fetch";
import { t } from "../language";
import { toast } from "../ui/Toasts";
import type { paths } from "./schema";

/** The server's "no", or with the code `unreachable`, its silence. */
export class Refusal extends Error {
  readonly status: number = 0;
  readonly code: string = "unreachable";
  readonly errors?: Record<string, string>;
  readonly current?: Record<string, unknown>;
  readonly conflicts?: { entry: string; text: string }[];
  readonly can_undo_together?: boolean;

  constructor(problem: { detail?: string } = {}) {
    super(problem.detail ?? t`Fablekeep cannot be reached. Check your Wi-Fi, and try again.`);
    Object.assign(this, problem);
  }
}

export const api = createClient<paths>({ fetch: (request) => fetch(request) });

api.use({
  onRequest({ request }) {
    const token = /(?:^|; )csrftoken=([^;]+)/.exec(document.cookie)?.[1];
    if (token) request.headers.set("X-CSRFToken", token);
  },
});

/** The reply's data. Anything else is thrown as a Refusal. */
export async function reply<Data>(call: Promise<{ data?: Data; error?: unknown; response: Response }>) {
  const { data, error, response } = await call.catch(() => {
    throw new Refusal();
  });
  if (!response.ok) throw new Refusal(error && typeof error === "object" ? error : {});
  return data as Data;
}

/** Shows a refusal to the player, and gives undefined in place of the result. */
export async function orExplain<Data>(attempt: Promise<Data>) {
  try {
    return await attempt;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { tone: "danger" });
    return undefined;
  }
}
