import { useEffect } from "preact/hooks";
import { Looking } from "../device/Looking";
import { lazy, match } from "../router";
import { PauseCard } from "../safety/Pause";
import { Midsummer } from "./Midsummer";
import { guardDrafts } from "./narratorsDrafts";
import { Deleted, SignedOut, Unseated } from "./ShutOut";
import { campaign } from "./state";
import { connection, follow } from "./sync";

const Heroine = lazy(() => import("./Heroine").then((m) => m.Heroine));
const Press = lazy(() => import("../book/Press").then((m) => m.Press));

export function Campaign({ id }: { id: string }) {
  useEffect(() => follow(id), [id]);
  useEffect(() => guardDrafts(id), [id]);
  if (connection.value === "signed-out") return <SignedOut />;
  if (connection.value === "unseated") return <Unseated />;
  if (connection.value === "deleted") return <Deleted />;
  if (!campaign.value) return <Looking wayHome />;
  if (match("/c/:id/book/*")) return <Press />;
  return (
    <>
      {campaign.value.game === "heroine" ? <Heroine /> : <Midsummer />}
      <div data-game={campaign.value.game}>
        <PauseCard />
      </div>
    </>
  );
}
