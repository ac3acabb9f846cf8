import { screen } from "../campaign/state";
import { t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { type Bookcases, Shelves } from "./Shelves";

const BOOKCASES: Bookcases = [
  [
    t`Our story`,
    [
      {
        page: "journal",
        title: t`The journal`,
        blurb: t`Notes and pictures, for everybody or just for you.`,
        icon: "quill",
        Screen: lazy(() => import("../journal/Journal").then((m) => m.Journal)),
      },
      {
        page: "recaps",
        title: t`The tale so far`,
        blurb: t`A recap of every session, and the date of the next.`,
        icon: "hourglass",
        Screen: lazy(() => import("../recaps/Recaps").then((m) => m.Recaps)),
      },
      {
        page: "timeline",
        title: t`The timeline`,
        blurb: t`Every story and chapter, and who was in it.`,
        icon: "signpost",
        Screen: lazy(() => import("../timeline/Timeline").then((m) => m.Timeline)),
      },
    ],
  ],
  [
    t`At the table`,
    [
      {
        page: "rules",
        title: t`How to play`,
        blurb: t`All the rules, in plain words.`,
        icon: "journal",
        Screen: lazy(() => import("./HeroineRules").then((m) => m.HeroineRules)),
      },
      {
        page: "ideas",
        title: t`Box of ideas`,
        blurb: t`Chapters, companions and worlds, for when you are stuck.`,
        icon: "sparkle",
        Screen: lazy(() => import("./IdeaBox").then((m) => m.IdeaBox)),
      },
      {
        page: "ground-rules",
        title: t`Ground rules`,
        blurb: t`How we like to play at this table.`,
        icon: "home",
        Screen: lazy(() => import("../world/GroundRules").then((m) => m.GroundRules)),
      },
      {
        page: "safety",
        title: t`Lines and veils`,
        blurb: t`What is too scary or too sad for our story. Nobody is named.`,
        icon: "shield",
        Screen: lazy(() => import("../safety/Boundaries").then((m) => m.Boundaries)),
      },
    ],
  ],
  [
    t`Safe keeping`,
    [
      {
        page: "keeping",
        title: t`Keep a copy`,
        blurb: t`The campaign in one file, or as a book to print.`,
        icon: "chest",
        Screen: lazy(() => import("../archive/Keeping").then((m) => m.Keeping)),
      },
      {
        page: "deleted",
        title: t`Recently deleted`,
        blurb: t`Bring back what was thrown away in the last 30 days.`,
        icon: "trash",
        Screen: lazy(() => import("../bin/RecentlyDeleted").then((m) => m.RecentlyDeleted)),
      },
    ],
  ],
];

export function HeroineLore() {
  return (
    <Shelves bookcases={BOOKCASES}>
      <Button icon="sheet" href={screen("card")}>
        {t`Print a card of the moves`}
      </Button>
    </Shelves>
  );
}
