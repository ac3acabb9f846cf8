import "./Journal.css";
import { screen } from "../campaign/state";
import { match, Redirect } from "../router";
import { Contents } from "./Contents";
import { HandoutPage } from "./HandoutPage";
import { Names } from "./Names";
import { EditNote, NewNote } from "./NoteForm";
import { NotePage } from "./NotePage";
import { isThing, ThingPage } from "./ThingPage";
import { Versions } from "./Versions";

export function Journal() {
  if (match("/c/:id/lore/journal")) return <Contents />;
  if (match("/c/:id/lore/journal/new")) return <NewNote />;
  if (match("/c/:id/lore/journal/names")) return <Names />;
  const { kind = "", row: id = "" } = match("/c/:id/lore/journal/:kind/:row/*") ?? {};
  if (match("/c/:id/lore/journal/notes/:row/edit")) return <EditNote key={id} id={id} />;
  if (match("/c/:id/lore/journal/notes/:row/versions")) return <Versions key={id} id={id} />;
  if (kind === "notes") return <NotePage key={id} id={id} />;
  if (kind === "handouts") return <HandoutPage key={id} id={id} />;
  if (isThing(kind)) return <ThingPage key={id} kind={kind} id={id} />;
  return <Redirect to={screen("lore/journal")} />;
}
