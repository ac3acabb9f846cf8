import { useState } from "preact/hooks";
import { realmBooks } from "../api/catalog";
import { find, narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Entry } from "../lore/Entry";
import { Rule, ruleOf } from "../moves/Rule";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Section } from "../ui/Section";
import type { Realm } from "./realms";

type RealmMove = Realm["moves"][number];

export function RealmMoves({ realm }: { realm: Realm }) {
  const [swapping, swap] = useState<RealmMove>();
  return (
    <Section title={t`Its moves`}>
      <p class="aside small">{t`Whoever is here finds the unlocked ones among their Moves.`}</p>
      <div>
        {realm.moves.map((move) => (
          <Entry key={move.in_book} name={move.name} note={standing(move)}>
            <Rule move={move.move} />
            {narrating.value && <Button onClick={() => swap(move)}>{t`Swap for another book's`}</Button>}
          </Entry>
        ))}
      </div>
      {swapping && <SwapDialog realm={realm} move={swapping} onClose={() => swap(undefined)} />}
    </Section>
  );
}

function standing({ move, in_book, unlocked, personal, holder }: RealmMove) {
  const name = find("characters", holder)?.true_name;
  const whose = unlocked && name ? t`${name} only` : t`personal`;
  return [!unlocked && t`locked`, personal && whose, move !== in_book && t`swapped in`]
    .filter(Boolean)
    .join(" · ");
}

function SwapDialog({ realm, move, onClose }: { realm: Realm; move: RealmMove; onClose: () => void }) {
  const [replacement, setReplacement] = useState("");
  const shelves = (realmBooks() ?? []).map(({ key, name, moves = [], improvements = [] }) => {
    const keys =
      key === realm.book
        ? [move.in_book]
        : [...moves, ...improvements.flatMap(({ unlocks }) => unlocks ?? [])];
    const rules = keys
      .filter((key) => !realm.moves.some((had) => had.move === key))
      .flatMap((key) => ruleOf(key) ?? []);
    return { key, name, rules: rules.filter(({ retired }) => !retired) };
  });
  async function swap() {
    if (await withUndo(act("swap-realm-move", { realm: realm.id, move: move.move, replacement }))) onClose();
  }
  return (
    <FormDialog
      title={t`In place of ${move.name}`}
      submitLabel={t`Swap`}
      disabled={!replacement}
      onSubmit={swap}
      onClose={onClose}
    >
      {shelves
        .filter(({ rules }) => rules.length > 0)
        .map(({ key, name, rules }) => (
          <Choices
            key={key}
            label={name}
            variant="cards"
            options={rules.map(({ key, name, text }) => ({ value: key, label: name, description: text }))}
            value={replacement}
            onChange={setReplacement}
          />
        ))}
    </FormDialog>
  );
}
