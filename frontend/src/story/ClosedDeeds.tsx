import type { Role } from "../art/RoleEmblem";
import { t } from "../language";
import { roleOf } from "./cast";
import type { Turn } from "./useTurn";

const MOVES_OF: Record<Role, Record<string, string>> = {
  heroine: { "face-challenge": t`Be Heroic, Be Successful or Take a Chance` },
  companion: {
    "help-the-heroine": t`Help the Heroine`,
    "get-in-trouble": t`Get in Trouble`,
    "remember-a-way-out": t`Remember a Way Out`,
    "become-the-narrator": t`Become the Narrator`,
  },
  narrator: {
    "begin-chapter": t`Begin a chapter`,
    "feature-the-antagonist": t`Feature the Antagonist`,
    injure: t`Give an Injury`,
    divide: t`Make a Division`,
    "announce-challenge": t`Announce the Challenge`,
    "end-chapter": t`End the chapter`,
    conclude: t`Conclude the story`,
  },
};

export function ClosedDeeds({ turn: { story, seat, deed, may } }: { turn: Turn }) {
  const role = roleOf(story, seat);
  const closed = Object.entries(role ? MOVES_OF[role] : {})
    .filter(([verb]) => deed(verb) && !may(verb))
    // While it is one of the two that they must choose from, its reason is among the buttons.
    .filter(([verb]) => !(verb === "help-the-heroine" && may("get-in-trouble")));
  if (closed.length === 0 || story.phase === "conclusion") return null;
  return (
    <details>
      <summary>{t`Why not the other moves?`}</summary>
      <dl class="closed-deeds">
        {closed.map(([verb, name]) => (
          <div key={verb}>
            <dt>{name}</dt>
            <dd>{deed(verb)?.why_not}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
