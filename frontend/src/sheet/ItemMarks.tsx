import type { Item } from "../api/types";
import { find } from "../campaign/state";
import { plural, t } from "../language";
import { Badge } from "../ui/Badge";

const UNTIL = { scene: t`Gone when the scene ends`, session: t`Gone when the session ends`, forever: "" };

export function wishesLeft({ wishes, wishes_left: left }: Item) {
  if (left === null) return undefined;
  if (wishes === "order") return left ? plural(left, "{0} order left", "{0} orders left") : t`No orders left`;
  return left ? plural(left, "{0} wish left", "{0} wishes left") : t`No wishes left`;
}

/** What is true of this copy of an item just now. */
export function ItemMarks({ item }: { item: Item }) {
  const maker = find("characters", item.maker);
  const left = wishesLeft(item);
  return (
    <>
      {item.set_aside && <Badge>{t`Set aside for the flashback`}</Badge>}
      {item.spent && <Badge>{t`Used this scene`}</Badge>}
      {item.signature && <Badge tone="gilt">{t`Signature`}</Badge>}
      {left && <Badge tone="gilt">{left}</Badge>}
      {UNTIL[item.lasts] && <Badge>{UNTIL[item.lasts]}</Badge>}
      {maker && (
        <Badge tone={maker.id === item.character ? "plain" : "danger"}>
          {t`Only for ${maker.true_name}`}
        </Badge>
      )}
    </>
  );
}
