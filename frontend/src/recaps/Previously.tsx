import { t } from "../language";
import "./Recaps.css";
import { campaign, playingHeroine, rows, session } from "../campaign/state";
import { Markdown } from "../journal/Markdown";
import { match } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { useDraft } from "../ui/useDraft";
import { dayOf, type Recap, titleOf } from "./recaps";

const A_NIGHT_MS = 6 * 60 * 60 * 1000;

/** The last session's recap, above every screen of play until this device has put it away. It is read aloud. */
export function Previously() {
  const [recap] = rows("recaps");
  const [read, setRead] = useDraft(`previously:${campaign.value?.id}`, "", { noSecret: true });
  const elsewhere = match("/c/:id/lore/*") ?? match("/c/:id/:tab/people");
  if (!recap || read === recap.id || !opensASession(recap) || elsewhere) return null;
  return (
    <section class="previously" aria-label={t`Previously`}>
      <Card variant="gilded" class="stack">
        <div class="recap-head centered">
          <h2>{t`Previously…`}</h2>
          <p class="aside small">{titleOf(recap)}</p>
          {recap.on_paper && <p class="aside small">{dayOf(recap)}</p>}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="previously-words" tabIndex={0}>
          <Markdown html={recap.aloud ?? recap.html} />
        </div>
        <Button variant="primary" onClick={() => setRead(recap.id)}>
          {t`On with the tale`}
        </Button>
      </Card>
    </section>
  );
}

function opensASession(recap: Recap) {
  const latest = session.value;
  if (!latest) return false;
  if (latest.status === "playing") return recap.number < latest.number;
  // Nobody starts a session of Heroine: it begins with the first move, and this is wanted before that.
  return playingHeroine.value && Date.now() - Date.parse(latest.ended_at ?? "") > A_NIGHT_MS;
}
