import { t } from "../language";
import "./Points.css";
import { RoleEmblem } from "../art/RoleEmblem";
import { classes } from "../ui/classes";
import { characterOf, playerOf, roleOf, type Story, shortNameOf } from "./cast";
import { awaited } from "./guide";
import { Hoard, Pile } from "./Hoard";
import { useFlights } from "./useFlights";

/** The pile, and everybody who can hold a point: all but the heroine's player. */
export function Points({ story }: { story: Story }) {
  useFlights(story);
  return (
    <ul class="points" aria-label={t`Drama points`}>
      <li class="holder pile">
        <Pile story={story} />
      </li>
      {story.seats
        .filter((seat) => seat !== story.heroine_player)
        .map((seat) => (
          <Holder key={seat} story={story} seat={seat} />
        ))}
    </ul>
  );
}

function Holder({ story, seat }: { story: Story; seat: string }) {
  const role = roleOf(story, seat) ?? "companion";
  const away = playerOf(story, seat)?.away;
  const part = role === "narrator" ? t`the narrator` : (characterOf(story, seat) ?? t`no companion yet`);
  return (
    <li class={classes("holder", awaited(story).includes(seat) && "awaited", away && "away")}>
      <span class="holder-name">
        <RoleEmblem role={role} size={24} />
        <strong>{shortNameOf(seat)}</strong>
      </span>
      <span class="holder-part">{away ? t`away` : part}</span>
      <Hoard story={story} seat={seat} />
    </li>
  );
}
