import { Resting } from "../stories/Resting";
import { Afflictions } from "../story/Afflictions";
import type { Story } from "../story/cast";
import { Pile } from "../story/Hoard";
import { Rolls } from "../story/Rolls";
import { Stage } from "../story/Stage";
import { useFlights } from "../story/useFlights";
import { classes } from "../ui/classes";
import { Place } from "./Place";

const ROOMY = 3;

/** The story in the middle, and the players on two sides of it, in places that stay put as roles change. */
export function Tabletop({ story }: { story: Story }) {
  useFlights(story);
  const half = Math.ceil(story.seats.length / 2);
  return (
    <main class={classes("tabletop", story.seats.length > ROOMY && "crowded")}>
      <div class="tabletop-centre stack tight">
        <div class="stack tight">
          <Resting />
          <Stage story={story} />
        </div>
        <div class="stack tight">
          <div class="tabletop-pile">
            <Pile story={story} />
          </div>
          <Rolls story={story} />
          <Afflictions story={story} />
        </div>
      </div>
      {[story.seats.slice(0, half), story.seats.slice(half)].map((seats, side) => (
        <div key={side} class="tabletop-side">
          {seats.map((seat) => (
            <Place key={seat} story={story} seat={seat} />
          ))}
        </div>
      ))}
    </main>
  );
}
