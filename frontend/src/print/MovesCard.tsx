import { rich, t } from "../language";
import "./MovesCard.css";
import type { ComponentChildren } from "preact";
import { DramaPoint } from "../art/DramaPoint";
import { type Role, RoleEmblem } from "../art/RoleEmblem";
import { screen } from "../campaign/state";
import {
  CHALLENGE_MOVES,
  CHAPTER_STEPS,
  COMPANION_MOVES,
  type HeroineMove,
  NARRATOR_MOVES,
} from "../lore/heroineMoves";
import { PrintView } from "./PrintView";

export function MovesCard() {
  return (
    <PrintView
      title={t`The moves`}
      largestPt={13}
      label={t`The card of moves`}
      back={{ to: screen("lore"), label: t`Back to Lore` }}
    >
      <header class="printed-head moves-card-head">
        <h1>{t`Heroine`}</h1>
        <ol>
          {CHAPTER_STEPS.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </header>
      <Part who="heroine" title={t`The heroine`} note={t`At the Challenge, pick a move and roll two dice.`}>
        <div class="moves-card-boxes">
          {CHALLENGE_MOVES.map(({ name, results }) => (
            <div key={name}>
              <h3>{name}</h3>
              {results.map(([total, outcome]) => (
                <p key={total}>
                  <b class="printed-band">{total}</b> {outcome}
                </p>
              ))}
            </div>
          ))}
        </div>
        <p>
          {t`Add the help, take off the trouble, and take off 1 if you were injured in this chapter. Only Take a Chance may be picked three chapters in a row.`}
        </p>
      </Part>
      <Part
        who="companion"
        title={t`The companions`}
        note={t`In each chapter, help or get in trouble before she rolls.`}
      >
        <Moves moves={COMPANION_MOVES} />
      </Part>
      <Part
        who="narrator"
        title={t`The narrator`}
        note={t`Earn 1 for each helper (3 at most), and 1 if her total is 7 or less.`}
      >
        <Moves moves={NARRATOR_MOVES} />
      </Part>
      <footer class="moves-card-foot">
        <p>
          {rich`${<b>{t`Drama points.`}</b>} There are 14. Each companion player starts with 1. Pay into the pile and earn from it. If it is empty, take from whoever has the most.`}
        </p>
        <p>
          {rich`${<b>{t`Injuries and Divisions.`}</b>} An Injury is one thing that you cannot do. A Division parts two friends, and the rest pick sides. Both last until the next chapter ends.`}
        </p>
        <p class="printed-note">{t`Heroine is a game by Josh Jordan. This summary is Fablekeep's.`}</p>
      </footer>
    </PrintView>
  );
}

function Part({
  who,
  title,
  note,
  children,
}: {
  who: Role;
  title: string;
  note: string;
  children: ComponentChildren;
}) {
  return (
    <section class="moves-card-part">
      <header>
        <RoleEmblem role={who} size={36} />
        <h2>{title}</h2>
        <p class="printed-note">{note}</p>
      </header>
      {children}
    </section>
  );
}

function Moves({ moves }: { moves: HeroineMove[] }) {
  return (
    <div class="moves-card-moves">
      {moves.map(({ name, cost, brief }) => (
        <div key={name}>
          <div class="moves-card-name">
            <h3>{name}</h3>
            <span class="printed-label">{cost ? t`Pay ${cost}` : t`Free`}</span>
            {Array.from({ length: cost }, (_, coin) => (
              <DramaPoint key={coin} size={15} />
            ))}
          </div>
          <p>{brief}</p>
        </div>
      ))}
    </div>
  );
}
