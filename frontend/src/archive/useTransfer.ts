import { useEffect, useState } from "preact/hooks";
import { api, orExplain, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";

export type Transfer = Schemas["TransferRow"];
const LOOK_EVERY_MS = 700;

export function underWay(transfer: Transfer) {
  return transfer.status === "waiting" || transfer.status === "running";
}

/** Follows the latest transfer that fits, even one begun before a reload or on another device. */
export function useTransfer(fits: (transfer: Transfer) => boolean, onDone: (transfer: Transfer) => void) {
  const [transfer, follow] = useState<Transfer>();
  useEffect(() => {
    reply(api.GET("/api/v1/transfers/")).then(
      ({ results }) => follow((begun) => begun ?? results.find(fits)),
      () => {},
    );
  }, []);
  useEffect(() => {
    if (!transfer || !underWay(transfer)) return;
    let watching = true;
    const timer = setTimeout(async () => {
      const now = await lookAgain(transfer);
      if (!watching) return;
      follow(now);
      if (now?.status === "done") onDone(now);
    }, LOOK_EVERY_MS);
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [transfer]);

  async function discard() {
    if (!transfer) return;
    const call = api.DELETE("/api/v1/transfers/{id}/", { params: { path: { id: transfer.id } } });
    await orExplain(reply(call).then(() => follow(undefined)));
  }
  return { transfer, follow, discard };
}

/** A server that is silent may only be restarting, and will take the job up again. */
async function lookAgain(transfer: Transfer) {
  try {
    return await reply(api.GET("/api/v1/transfers/{id}/", { params: { path: { id: transfer.id } } }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.status === 404 || error.status === 401 ? undefined : { ...transfer };
  }
}
