import type { ComponentChildren } from "preact";
import type { Character } from "../api/types";
import { ExperienceMark } from "../art/ExperienceMark";
import { Heart } from "../art/Heart";
import { Likeness } from "../art/Likeness";
import { campaign, find } from "../campaign/state";
import { t } from "../language";
import { MARKS_DRAWN } from "../sheet/Portrait";
import { statFaces } from "../sheet/stats";
import { classes } from "../ui/classes";
import { signed } from "../ui/signed";

const FEWEST_BOONS_DRAWN = 8;
const MOST_BOONS_DRAWN = 12;

export function Head({ character }: { character: Character }) {
  const { true_name, alias, storybook_name, hearts, max_hearts } = character;
  const seat = find("seats", character.seat);
  const boons = seat?.boons ?? 0;
  return (
    <>
      <header class="printed-head">
        <Likeness of={character} />
        <div class="grow">
          <p class="printed-label">
            {[t`The ${storybook_name}`, campaign.value?.name, seat && t`played by ${seat.name}`]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <h1>{true_name}</h1>
          {alias && (
            <p class="printed-brief">
              <em>{t`known as ${alias}`}</em>
            </p>
          )}
          <p class="printed-brief">{inOneLine(character.description)}</p>
          <p class="printed-brief">{inOneLine(character.mundane_life)}</p>
        </div>
      </header>
      <dl class="printed-stats">
        {statFaces(character.stats, character.highlights, character.renown).map((stat) => (
          <div key={stat.key}>
            <dt class="printed-label">{stat.label}</dt>
            <dd>{signed(stat.value)}</dd>
            <dd class="printed-note">
              <Box ticked={stat.highlighted} /> {t`highlighted`}
            </dd>
          </div>
        ))}
      </dl>
      <div class="printed-tracks">
        <Track label={t`Hearts`} length={max_hearts} marked={(place) => place >= hearts} mark="×">
          <Heart full={false} />
        </Track>
        <Track label={t`Experience`} length={MARKS_DRAWN} marked={(place) => place < character.experience}>
          <ExperienceMark full={false} />
        </Track>
        <Track
          label={boons > MOST_BOONS_DRAWN ? t`Boons: ${boons}` : t`Boons`}
          length={Math.min(Math.max(boons, FEWEST_BOONS_DRAWN), MOST_BOONS_DRAWN)}
          marked={(place) => place < boons}
        >
          <span class="printed-coin" />
        </Track>
      </div>
    </>
  );
}

/** There is no room for a line each. */
function inOneLine(text: string) {
  return text.trim().replace(/\s*\n\s*/g, " · ");
}

export function Box({ ticked }: { ticked: boolean }) {
  return (
    <span
      class={classes("printed-box", ticked && "ticked")}
      role="img"
      aria-label={ticked ? t`Yes` : t`No`}
    />
  );
}

interface TrackProps {
  label: string;
  length: number;
  marked: (place: number) => boolean;
  mark?: string;
  children: ComponentChildren;
}

function Track({ label, length, marked, mark = "•", children }: TrackProps) {
  return (
    <div>
      <p class="printed-label">{label}</p>
      <div class="printed-track">
        {Array.from({ length }, (_, place) => (
          <span key={place} data-mark={marked(place) ? mark : undefined}>
            {children}
          </span>
        ))}
      </div>
    </div>
  );
}
