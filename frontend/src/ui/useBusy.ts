import { useSignal } from "@preact/signals";

/** Wraps an action so that it is ignored while an earlier call is still running. */
export function useBusy(action?: () => unknown) {
  const busy = useSignal(false);
  async function run() {
    if (busy.value) return;
    const result = action?.();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    try {
      await result;
    } finally {
      busy.value = false;
    }
  }
  return [busy.value, run] as const;
}
