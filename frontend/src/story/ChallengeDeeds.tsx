import { t } from "../language";
import "../ui/OddsBar.css";
import type { Schemas } from "../api/types";
import { heroineOf, type Story } from "./cast";
import { RollButton } from "./RollButton";
import type { Turn } from "./useTurn";
import { MOVES } from "./words";

type Odds = Schemas["ChallengeOdds"];

const WAYS = 36;
const LOW_ROLLS = {
  "be-heroic": {
    look: "one",
    under: (needs: number) => t`Under ${needs}: heroic, but she loses`,
    always: t`Any roll: heroic, but she loses`,
  },
  "be-successful": {
    look: "one",
    under: (needs: number) => t`Under ${needs}: she wins, but not nobly`,
    always: t`Any roll: she wins, but not nobly`,
  },
  "take-a-chance": {
    look: "neither",
    under: (needs: number) => t`Under ${needs}: she loses, and not nobly`,
    always: t`Any roll: she loses, and not nobly`,
  },
};

export function ChallengeDeeds({ turn, realDice }: { turn: Turn; realDice: boolean }) {
  const { story, may, play } = turn;
  if (!may("face-challenge")) return null;
  return (
    <div class="deed-grid">
      {story.odds?.map((odds) => {
        const { move } = odds;
        const whyNot = whyNotMove(story, move);
        return whyNot ? (
          <p key={move} class="deed closed small muted">
            {whyNot}
          </p>
        ) : (
          <RollButton
            key={move}
            name={MOVES[move]}
            realDice={realDice}
            onRoll={(dice_total) => play("face-challenge", { move, dice_total })}
          >
            <Chances odds={odds} />
          </RollButton>
        );
      })}
    </div>
  );
}

/** The same odds, for anybody to look at before the roll. */
export function Prospects({ story }: { story: Story }) {
  if (story.phase !== "chapter" && story.phase !== "challenge") return null;
  return (
    <details>
      <summary>{t`${heroineOf(story)}'s chances now`}</summary>
      <dl class="closed-deeds">
        {story.odds?.map((odds) => (
          <div key={odds.move}>
            <dt>{MOVES[odds.move]}</dt>
            <dd>{whyNotMove(story, odds.move) ?? <Chances odds={odds} />}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function whyNotMove(story: Story, move: Odds["move"]) {
  return story.worn_out === move
    ? t`${MOVES[move]} must rest: she picked it two chapters running.`
    : undefined;
}

function Chances({ odds: { move, needs, both } }: { odds: Odds }) {
  const { look, under, always } = LOW_ROLLS[move];
  const shares = [
    {
      look: "both",
      ways: both,
      words: both < WAYS ? t`Roll ${needs}+: she wins, heroically` : t`Any roll: she wins, heroically`,
    },
    { look, ways: WAYS - both, words: both > 0 ? under(needs) : always },
  ].filter(({ ways }) => ways > 0);
  return (
    <span class="chances">
      <span class="odds-bar">
        {shares.map(({ look, ways }) => (
          <span key={look} class={look} style={{ flexGrow: ways }} />
        ))}
      </span>
      {shares.map(({ look, ways, words }) => (
        <span key={look} class={`chance ${look}`}>
          {words} <strong>{t`${ways} in 36`}</strong>{" "}
        </span>
      ))}
    </span>
  );
}
