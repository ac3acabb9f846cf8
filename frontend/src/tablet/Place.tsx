import { t } from "../language";
import { shortened } from "../story/shortened";
import "./Place.css";
import { useState } from "preact/hooks";
import { RoleEmblem } from "../art/RoleEmblem";
import { find } from "../campaign/state";
import { CompanionDialog } from "../stories/CompanionDialog";
import { HeroineDialog } from "../stories/HeroineDialog";
import { WorldDialog } from "../stories/WorldDialog";
import { calledIn, characterOf, playerOf, roleOf, type Story, shortNameOf } from "../story/cast";
import { Deeds } from "../story/Deeds";
import { awaited, guide } from "../story/guide";
import { Hoard } from "../story/Hoard";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/IconButton";
import { Screened } from "./Screened";

interface Props {
  story: Story;
  seat: string;
}

/** One player's own part of the table: who they play, their tokens and their buttons. */
export function Place({ story, seat }: Props) {
  const [unfolded, unfold] = useState(false);
  const role = roleOf(story, seat) ?? "companion";
  const away = playerOf(story, seat)?.away;
  const turn = awaited(story).includes(seat);
  const advice = guide(story, seat);
  const part =
    role === "narrator" ? t`the narrator` : shortened(characterOf(story, seat) ?? t`no companion yet`);
  return (
    <section
      class={classes("place", `place-${role}`, turn && "turn", away && "away", unfolded && "unfolded")}
      aria-label={t`${shortNameOf(seat)}'s place`}
    >
      <header class="place-head">
        <div class="place-who row tight">
          <RoleEmblem role={role} size={40} />
          <div class="grow">
            <h2>{shortNameOf(seat)}</h2>
            <p class="place-part">
              {away ? t`away` : part} {turn && <strong>{t`Your turn`}</strong>}
            </p>
          </div>
        </div>
        {role !== "heroine" && <Hoard story={story} seat={seat} />}
        <IconButton
          icon={unfolded ? "up" : "down"}
          label={t`More for ${shortNameOf(seat)}`}
          aria-expanded={unfolded}
          onClick={() => unfold(!unfolded)}
        />
      </header>
      <div class="place-body stack">
        {advice !== guide(story) && <p class="place-advice aside">{advice}</p>}
        <Deeds story={story} seat={seat} compact />
        {(unfolded || story.phase === "introduction") && <Describe story={story} seat={seat} />}
        {role === "narrator" && <Screened story={story} />}
      </div>
    </section>
  );
}

/** Opens what is this player's to make up: the heroine, their companion, or the Other World. */
function Describe({ story, seat }: Props) {
  const [open, setOpen] = useState(false);
  const shared = { story, onClose: () => setOpen(false) };
  const companion = find("companions", playerOf(story, seat)?.companion);
  const narrates = seat === story.narrator;
  if (!narrates && !characterOf(story, seat)) return null;
  return (
    <>
      <Button variant="quiet" icon="quill" onClick={() => setOpen(true)}>
        {narrates ? t`Describe the world` : t`Describe ${calledIn(story, seat)}`}
      </Button>
      {open && narrates && <WorldDialog {...shared} />}
      {open && seat === story.heroine_player && <HeroineDialog {...shared} />}
      {open && companion && <CompanionDialog {...shared} seat={seat} companion={companion} />}
    </>
  );
}
