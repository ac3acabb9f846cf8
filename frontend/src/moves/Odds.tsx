import { t } from "../language";
import "./Roll.css";
import { useEffect, useState } from "preact/hooks";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { OddsBar } from "../ui/OddsBar";

export function Odds({ modifier, assuredBy }: { modifier: number; assuredBy?: string }) {
  const [odds, setOdds] = useState<Schemas["Odds"]>();
  useEffect(() => {
    let wanted = true;
    reply(api.GET("/api/v1/rules/odds/", { params: { query: { modifier } } }))
      .catch(() => undefined)
      .then((found) => wanted && setOdds(found));
    return () => {
      wanted = false;
    };
  }, [modifier]);
  const shown = odds && assuredBy ? { ...odds, miss: 0, weak: odds.weak + odds.miss } : odds;
  return (
    <>
      <div class="roll-odds">{shown && <OddsBar {...shown} />}</div>
      {assuredBy && <p class="aside small">{t`A miss counts as a weak hit, thanks to ${assuredBy}.`}</p>}
    </>
  );
}
