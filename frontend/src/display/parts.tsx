import "./parts.css";
import type { ComponentChildren } from "preact";
import { Die } from "../art/Die";
import { Flourish } from "../art/Flourish";
import { t } from "../language";
import type { Band } from "../ui/DiceResult";
import { figure } from "../ui/signed";

/** More than this are hard to count at a glance. */
const MOST_TOKENS = 7;

interface HeadProps {
  rubric: string[];
  title: string;
  children?: ComponentChildren;
}

export function Head({ rubric: [name, ...where], title, children }: HeadProps) {
  return (
    <header class="display-head">
      <p class="display-rubric">
        <span class="display-line">{name}</span>
        {where.map((words) => (
          <span key={words}>{words}</span>
        ))}
      </p>
      <h1 class={title.length > 48 ? "display-lines long" : "display-lines"}>{title}</h1>
      {children ?? <Flourish />}
    </header>
  );
}

interface TokensProps {
  label: string;
  count: number;
  /** Draws the empty places too. */
  of?: number;
  most?: number;
  token: (full: boolean) => ComponentChildren;
}

export function Tokens({ label, count, of, most = MOST_TOKENS, token }: TokensProps) {
  const places = of ?? count;
  return (
    <span class="display-tokens" role="img" aria-label={label}>
      {places > most || places === 0 ? (
        <>
          {token(count > 0)}
          <strong>{of === undefined ? count : `${count}/${of}`}</strong>
        </>
      ) : (
        Array.from({ length: places }, (_, place) => token(place < count))
      )}
    </span>
  );
}

interface RollProps {
  roller: string;
  move: string;
  band: Band;
  outcome: string;
  roll: { id: string; dice: number[]; total: number; working: string };
}

export function LastRoll({ roller, move, band, outcome, roll }: RollProps) {
  return (
    <section class={`card gilded display-roll ${band}`} aria-label={t`The last roll`} aria-live="polite">
      <h2 class="display-line">{roller}</h2>
      <p class="display-line aside">{move}</p>
      <div key={roll.id} class="display-dice">
        {roll.dice.length > 1 && roll.dice.map((face, index) => <Die key={index} face={face} tumble />)}
        <strong>{figure(roll.total)}</strong>
      </div>
      <strong class="display-band">{outcome}</strong>
      <p class="display-lines muted">{roll.working}</p>
    </section>
  );
}
