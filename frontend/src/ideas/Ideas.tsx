import { t } from "../language";
import "./Ideas.css";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/TextArea";
import { TextField, type TextProps } from "../ui/TextField";
import { type SuggestionKind, suggestions } from "./catalog";
import { handful } from "./handful";

const A_FEW = 3;

interface Props<Idea> {
  /** What they are ideas for, as a screen reader says it. */
  label: string;
  from: readonly Idea[];
  onPick: (idea: Idea) => void;
  /** The name of the one that is in use. */
  chosen?: string;
  /** A second line for each. */
  describe?: (idea: Idea) => string | undefined;
  count?: number;
}

/** A few to tap, and a button for the next few. */
export function Ideas<Idea extends string | { name: string }>(props: Props<Idea>) {
  const { label, from, onPick, chosen, describe, count = A_FEW } = props;
  const [seed] = useState(Math.random);
  const [turn, setTurn] = useState(0);
  if (from.length === 0) return null;
  return (
    <fieldset class="ideas">
      <legend class="visually-hidden">{t`Ideas: ${label}`}</legend>
      {handful(from, count, seed, turn).map((idea) => {
        const name = typeof idea === "string" ? idea : idea.name;
        const more = describe?.(idea);
        return (
          <button
            key={name}
            type="button"
            class="idea"
            aria-pressed={name === chosen}
            onClick={() => onPick(idea)}
          >
            {more ? <strong>{name}</strong> : name}
            {more && <span class="aside">{more}</span>}
          </button>
        );
      })}
      {from.length > count && (
        <Button variant="quiet" icon="sparkle" onClick={() => setTurn(turn + 1)}>
          {t`More ideas`}
        </Button>
      )}
    </fieldset>
  );
}

/** Words that are typed, or tapped from the suggestions of a kind. */
export function IdeaField({ kind, long, ...field }: TextProps & { kind: SuggestionKind; long?: boolean }) {
  const Control = long ? TextArea : TextField;
  return (
    <div class="stack tight">
      <Control placeholder={t`Tap an idea, or write your own`} {...field} />
      {!field.disabled && (
        <Ideas label={field.label} from={suggestions(kind)} chosen={field.value} onPick={field.onInput} />
      )}
    </div>
  );
}
