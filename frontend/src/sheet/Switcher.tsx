import "./Switcher.css";
import type { Character } from "../api/types";
import { Likeness } from "../art/Likeness";
import { screen } from "../campaign/state";

interface Props {
  label: string;
  page: "sheet" | "moves";
  among: Character[];
  shown: Character;
}

export function Switcher({ label, page, among, shown }: Props) {
  return (
    <nav class="switcher row tight wrap" aria-label={label}>
      {among.map(({ id, true_name, storybook, portrait_url }) => (
        <a
          key={id}
          class="row tight"
          href={screen(`${page}/${id}`)}
          aria-current={id === shown.id ? "page" : undefined}
        >
          <Likeness of={{ storybook, portrait_url }} size={32} />
          <span>{true_name}</span>
        </a>
      ))}
    </nav>
  );
}
