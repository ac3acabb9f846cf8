import { useEffect } from "preact/hooks";
import { t } from "../language";
import { Prompts } from "../prompts/Prompts";
import { WaitingButton } from "../prompts/WaitingButton";
import { lazy, match, Redirect } from "../router";
import { Sheet } from "../sheet/Sheet";
import type { Tab } from "../ui/TabBar";
import { CampaignShell } from "./CampaignShell";
import { tellOfClocks } from "./clockNews";
import { tellOfItems } from "./itemNews";
import { tellOfRolls } from "./rollNews";
import { flashback, hosting, narrating, ownCharacters, scene, screen, session } from "./state";

const Creation = lazy(() => import("../creation/Creation").then((m) => m.Creation));
const Moves = lazy(() => import("../moves/Moves").then((m) => m.Moves));
const Table = lazy(() => import("../table/Table").then((m) => m.Table));
const Desk = lazy(() => import("../desk/Desk").then((m) => m.Desk));
const PrintedSheet = lazy(() => import("../print/PrintedSheet").then((m) => m.PrintedSheet));
const Lore = lazy(() => import("../lore/Lore").then((m) => m.Lore));

export function Midsummer() {
  useEffect(tellOfRolls, []);
  useEffect(tellOfItems, []);
  useEffect(tellOfClocks, []);
  const printing = match("/c/:id/print/:character");
  if (printing) return <PrintedSheet id={printing.character} />;
  return (
    <CampaignShell
      whereabouts={whereabouts()}
      tabs={tabs()}
      actions={<WaitingButton />}
      prompts={<Prompts />}
      wide={!match("/c/:id/lore/*") && !match("/c/:id/new-character")}
    >
      <Screen />
    </CampaignShell>
  );
}

function Screen() {
  const leads = narrating.value || hosting.value;
  const sheet = match("/c/:id/sheet/:character");
  const moves = match("/c/:id/moves/:character");
  if (sheet || match("/c/:id/sheet")) return <Sheet id={sheet?.character} />;
  if (moves || match("/c/:id/moves")) return <Moves id={moves?.character} />;
  if (match("/c/:id/new-character")) return <Creation />;
  if (match("/c/:id/table")) return <Table />;
  if (match("/c/:id/lore/*")) return <Lore />;
  if (leads && match("/c/:id/desk/*")) return <Desk />;
  return <Redirect to={screen(leads ? "desk" : "sheet")} />;
}

function tabs(): Tab[] {
  const playing: Tab[] = [
    { href: screen("sheet"), label: t`Sheet`, icon: "sheet" },
    { href: screen("moves"), label: t`Moves`, icon: "moves" },
  ];
  const desk: Tab[] = [{ href: screen("desk"), label: t`Desk`, icon: "desk" }];
  return [
    ...(narrating.value || hosting.value ? desk : []),
    ...(narrating.value && ownCharacters.value.length === 0 ? [] : playing),
    { href: screen("table"), label: t`Table`, icon: "table" },
    { href: screen("lore"), label: t`Lore`, icon: "journal" },
  ];
}

function whereabouts() {
  if (!session.value) return t`Before the first session`;
  if (session.value.status !== "playing") return t`After session ${session.value.number}`;
  const when = flashback.value ? t`Flashback` : t`Session ${session.value.number}`;
  return [when, scene.value?.place].filter(Boolean).join(" · ");
}
