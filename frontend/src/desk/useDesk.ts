import { useEffect, useState } from "preact/hooks";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";

/** The checklist and the makings of a quick NPC, fetched again whenever the campaign moves on. */
export function useDesk() {
  const [desk, setDesk] = useState<Schemas["Desk"]>();
  useEffect(() => {
    let wanted = true;
    reply(
      api.GET("/api/v1/campaigns/{campaign}/desk/", { params: { path: { campaign: campaignId() } } }),
    ).then(
      (fetched) => wanted && setDesk(fetched),
      // These are only aids, and the header already tells of a lost connection.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [seq.value]);
  return desk;
}
