import { rows } from "../campaign/state";
import { plural, t } from "../language";
import { Badge } from "../ui/Badge";
import { type Story, shortNameOf } from "./cast";
import { HEROISM, SUCCESS } from "./words";

/** What the Challenges came to, and what the table made of them. */
export function Verdicts({ story }: { story: Story }) {
  if (story.phase !== "conclusion" && story.phase !== "ended") return null;
  const faced = rows("challenges").filter((challenge) => challenge.story === story.id);
  const times = (quality: "heroic" | "successful") => faced.filter((challenge) => challenge[quality]).length;
  return (
    <div class="stack tight centered">
      {faced.length > 0 && story.phase === "conclusion" && !(story.heroism && story.success) && (
        <p class="small">
          {plural(
            faced.length,
            "Heroic in {1} and successful in {2} of {0} Challenge.",
            "Heroic in {1} and successful in {2} of {0} Challenges.",
            times("heroic"),
            times("successful"),
          )}
        </p>
      )}
      {(story.heroism || story.success) && (
        <p class="row tight wrap centered">
          {story.heroism && <Badge tone="accent">{HEROISM[story.heroism]}</Badge>}
          {story.success && <Badge tone="gilt">{SUCCESS[story.success]}</Badge>}
        </p>
      )}
      {story.concluder && story.phase === "conclusion" && story.teller && story.parts_told === 0 && (
        <p class="aside small">
          {t`${shortNameOf(story.concluder)} has the fewest drama points, and so tells the ending.`}
        </p>
      )}
    </div>
  );
}
