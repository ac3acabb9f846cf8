import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { reunions } from "../device/reach";

/** Fetches when first shown, on `reload`, when one of `after` changes, and when the server is back in reach. */
export function useFetched<Data>(load: () => Promise<Data>, after: unknown[] = []) {
  const [outcome, setOutcome] = useState<{ data?: Data; refusal?: Refusal }>({});
  async function reload() {
    try {
      setOutcome({ data: await load() });
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      setOutcome({ refusal });
    }
  }
  useEffect(() => {
    reload();
  }, [reunions.value, ...after]);
  return { ...outcome, reload };
}
