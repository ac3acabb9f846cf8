import { DAYS } from "../bin/days";
import { t } from "../language";
import { lazy } from "../router";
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
        blurb: t`Who was there, who grew, and what rose against them.`,
        icon: "signpost",
        Screen: lazy(() => import("../timeline/Timeline").then((m) => m.Timeline)),
      },
      {
        page: "diary",
        title: t`The diary`,
        blurb: t`Who is what to whom, and what nobody knows yet.`,
        icon: "person",
        Screen: lazy(() => import("../diary/Diary").then((m) => m.Diary)),
      },
      {
        page: "ledger",
        title: t`The ledger`,
        blurb: t`Bargains on the table, and who owes what to whom.`,
        icon: "scales",
        Screen: lazy(() => import("../bargains/Ledger").then((m) => m.Ledger)),
      },
    ],
  ],
  [
    t`How to play`,
    [
      {
        page: "rules",
        title: t`The rules`,
        blurb: t`How the game is played, and every storybook and move.`,
        icon: "journal",
        Screen: lazy(() => import("./Rules").then((m) => m.Rules)),
      },
      {
        page: "items",
        title: t`Magic items`,
        blurb: t`Boots, beans, mirrors and worse.`,
        icon: "sparkle",
        Screen: lazy(() => import("./ItemCatalog").then((m) => m.ItemCatalog)),
      },
      {
        page: "homebrew",
        title: t`Our own moves`,
        blurb: t`With the items and books made up or changed at this table.`,
        icon: "quill",
        Screen: lazy(() => import("../homebrew/Homebrew").then((m) => m.Homebrew)),
      },
    ],
  ],
  [
    t`The setting`,
    [
      {
        page: "world",
        title: t`Our world`,
        blurb: t`Five questions, and the table's ground rules.`,
        icon: "home",
        Screen: lazy(() => import("../world/World").then((m) => m.World)),
      },
      {
        page: "realms",
        title: t`Other realms`,
        blurb: t`Where the gateways lead, and who is there.`,
        icon: "gateway",
        Screen: lazy(() => import("../realms/Realms").then((m) => m.Realms)),
      },
      {
        page: "safety",
        title: t`Lines and veils`,
        blurb: t`What stays out of the story. Nobody is named.`,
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
        blurb: t`Bring back what was thrown away in the last ${DAYS} days.`,
        icon: "trash",
        Screen: lazy(() => import("../bin/RecentlyDeleted").then((m) => m.RecentlyDeleted)),
      },
    ],
  ],
];

export function Lore() {
  return <Shelves bookcases={BOOKCASES} />;
}
