import { plural, t } from "../language";
import "./Stories.css";
import { RoleEmblem } from "../art/RoleEmblem";
import { find, rows, screen } from "../campaign/state";
import type { Story } from "../story/cast";
import { shortened } from "../story/shortened";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { partIn, titleOf } from "./players";

export function Shelf() {
  const stories = [...rows("stories")].reverse();
  return (
    <Section title={t`Our tales`}>
      {stories.length === 0 ? (
        <EmptyState
          title={t`The shelf is bare`}
          action={<Button href={screen("story")}>{t`To the story`}</Button>}
        >
          {t`Every story you tell is kept here, to read again or to print.`}
        </EmptyState>
      ) : (
        <ul class="book-shelf">
          {stories.map((story) => (
            <li key={story.id} class="stack tight">
              <a class="book-cover stack tight centered" href={screen(`stories/${story.id}`)}>
                <RoleEmblem role={partIn(story, story.heroine_player)} size={52} />
                <h3>{titleOf(story)}</h3>
              </a>
              <p class="aside small centered">{blurb(story)}</p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function blurb({ heroine, world, phase, chapter }: Story) {
  const who = [find("heroines", heroine), find("worlds", world)]
    .flatMap((row) => (row ? shortened(row.name) : []))
    .join(" · ");
  const length = plural(chapter, "{0} chapter", "{0} chapters");
  return `${who} · ${phase === "ended" ? length : t`still being told`}`;
}
