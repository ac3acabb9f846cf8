import { t } from "../language";
import "./Desk.css";
import { Adversaries } from "../adversaries/Adversaries";
import { Clocks } from "../adversaries/Clocks";
import { isInPlay, preps } from "../adversaries/prep";
import { Stakes } from "../adversaries/Stakes";
import { narrating, rows, screen } from "../campaign/state";
import { People } from "../people/People";
import { lazy, match } from "../router";
import { Chronicle } from "../table/Chronicle";
import { Columns, Half } from "../table/Columns";
import { Jumps } from "../table/Jumps";
import { BackLink } from "../ui/BackLink";
import { Lectern } from "./Lectern";
import { Npcs } from "./Npcs";
import { Owed } from "./Owed";
import { Party } from "./Party";
import { Tools } from "./Tools";

const AdversaryPage = lazy(() => import("../adversaries/AdversaryPage").then((m) => m.AdversaryPage));
const Paper = lazy(() => import("../paper/Paper").then((m) => m.Paper));

export function Desk() {
  if (narrating.value && match("/c/:id/desk/paper/*")) return <Paper />;
  const sheet = preps.value && match("/c/:id/desk/adversaries/:adversary");
  if (sheet) return <AdversaryPage key={sheet.adversary} id={sheet.adversary} />;
  if (match("/c/:id/desk/people")) {
    return (
      <>
        <BackLink to={screen("desk")}>{t`Back to the Desk`}</BackLink>
        <People />
      </>
    );
  }
  return (
    <>
      <Lectern />
      {preps.value && (
        <>
          <Tools />
          <Jumps
            to={{ npcs: t`NPCs`, clocks: t`Clocks`, adversaries: t`Adversaries`, chronicle: t`Chronicle` }}
          />
        </>
      )}
      <Columns>
        {narrating.value && (
          <Half>
            <div class="stack loose">
              <Owed />
              <Party />
            </div>
            <Npcs />
          </Half>
        )}
        <Half>
          {preps.value && <Threats />}
          <Chronicle />
        </Half>
      </Columns>
    </>
  );
}

function Threats() {
  // What the table can see stays here, to be advanced or hidden, whatever has become of its adversary.
  const clocks = rows("clocks").filter((clock) => isInPlay(clock) || clock.audience === "table");
  const stakes = rows("stakes").filter(({ adversary, audience }) => !adversary || audience === "table");
  return (
    <div class="stack loose">
      <Clocks clocks={clocks} />
      <Adversaries />
      {stakes.length > 0 && <Stakes stakes={stakes} />}
    </div>
  );
}
