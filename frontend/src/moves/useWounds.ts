import { useEffect, useState } from "preact/hooks";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import type { Input } from "../campaign/writes";

type Harmful = "answer" | "deal-harm" | "make-narrator-move";
type Preview = { wounds: Schemas["Hurt"][]; problem?: string };

/** The harm that an action would do. It is asked again whenever the campaign moves on, as armor may change. */
export function useWounds<V extends Harmful>(verb: V, input: Input<V> | undefined): Preview {
  const [preview, setPreview] = useState<Preview>({ wounds: [] });
  useEffect(() => {
    if (!input) return;
    let wanted = true;
    const url = `/api/v1/campaigns/${campaignId()}/actions/${verb}/`;
    const body = { ...input, preview: true };
    reply<{ result: Preview }>(api.POST(url as never, { body } as never)).then(
      ({ result }) => wanted && setPreview(result),
      ({ message }) => wanted && setPreview({ wounds: [], problem: message }),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(input), seq.value]);
  return input ? preview : { wounds: [] };
}
