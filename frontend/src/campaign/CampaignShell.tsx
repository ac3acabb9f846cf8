import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { lazy } from "../router";
import { PauseButton } from "../safety/Pause";
import { Shell } from "../ui/Shell";
import type { Tab } from "../ui/TabBar";
import { WithinReach } from "../ui/withinReach";
import { tellOfHandouts } from "./handoutNews";
import { Remember } from "./Remember";
import { campaign, narrating, rows } from "./state";
import { UndoDialog } from "./undo";

interface Props {
  whereabouts: string;
  tabs: Tab[];
  actions?: ComponentChildren;
  prompts: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

const Previously = lazy(() => import("../recaps/Previously").then((m) => m.Previously));
const PAUSE = <PauseButton />;

/** What surrounds every screen of a campaign, in either game. */
export function CampaignShell({ whereabouts, actions, children, ...rest }: Props) {
  useEffect(tellOfHandouts, []);
  return (
    <WithinReach.Provider value={PAUSE}>
      <Shell
        // A change of role starts every screen afresh, so that none holds on to a secret.
        key={narrating.value}
        title={campaign.value?.name ?? ""}
        subtitle={whereabouts}
        game={campaign.value?.game}
        actions={
          <>
            {actions}
            {PAUSE}
            <Remember />
          </>
        }
        {...rest}
      >
        {rows("recaps").length > 0 && <Previously />}
        {children}
        <UndoDialog />
      </Shell>
    </WithinReach.Provider>
  );
}
