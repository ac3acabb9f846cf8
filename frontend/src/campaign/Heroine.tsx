import { t } from "../language";
import { lazy, match, Redirect } from "../router";
import { titleOf } from "../stories/players";
import type { Tab } from "../ui/TabBar";
import { CampaignShell } from "./CampaignShell";
import { hosting, rows, screen, session } from "./state";
import { runningStory } from "./story";

const Cast = lazy(() => import("../stories/Cast").then((m) => m.Cast));
const Chronicle = lazy(() => import("../table/Chronicle").then((m) => m.Chronicle));
const Claims = lazy(() => import("../people/Claims").then((m) => m.Claims));
const HeroineLore = lazy(() => import("../lore/HeroineLore").then((m) => m.HeroineLore));
const Host = lazy(() => import("../stories/Host").then((m) => m.Host));
const MovesCard = lazy(() => import("../print/MovesCard").then((m) => m.MovesCard));
const Shelf = lazy(() => import("../stories/Shelf").then((m) => m.Shelf));
const StoryTab = lazy(() => import("../stories/StoryTab").then((m) => m.StoryTab));
const Tablet = lazy(() => import("../tablet/Tablet").then((m) => m.Tablet));
const Tale = lazy(() => import("../stories/Tale").then((m) => m.Tale));

export function Heroine() {
  if (hosting.value && match("/c/:id/story/table")) return <Tablet />;
  if (match("/c/:id/card")) return <MovesCard />;
  return (
    <CampaignShell
      whereabouts={whereabouts()}
      tabs={tabs()}
      wide={Boolean(runningStory.value && match("/c/:id/story"))}
      prompts={hosting.value && rows("claims").length > 0 && <Claims />}
    >
      <Screen />
    </CampaignShell>
  );
}

function Screen() {
  const tale = match("/c/:id/stories/:story");
  if (tale) return <Tale key={tale.story} id={tale.story} />;
  if (match("/c/:id/stories")) return <Shelf />;
  if (match("/c/:id/story")) return <StoryTab />;
  if (match("/c/:id/cast")) return <Cast />;
  if (match("/c/:id/chronicle")) return <Chronicle />;
  if (match("/c/:id/lore/*")) return <HeroineLore />;
  if (hosting.value && match("/c/:id/host/*")) return <Host />;
  return <Redirect to={screen("story")} />;
}

function tabs(): Tab[] {
  return [
    { href: screen("story"), label: t`Story`, icon: "gateway" },
    { href: screen("cast"), label: t`Cast`, icon: "person" },
    hosting.value
      ? { href: screen("host"), label: t`Host`, icon: "desk" }
      : { href: screen("chronicle"), label: t`Chronicle`, icon: "sheet" },
    { href: screen("stories"), label: t`Tales`, icon: "table" },
    { href: screen("lore"), label: t`Lore`, icon: "journal" },
  ];
}

function whereabouts() {
  const story = runningStory.value;
  if (!story) return rows("stories").length > 0 ? t`Between stories` : t`Before the first story`;
  if (session.value?.status !== "playing") return t`Stopped for today`;
  return titleOf(story);
}
