import { useState } from "preact/hooks";
import type { Character, Item } from "../api/types";
import { find, narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { DetailField } from "../moves/DetailField";
import { peopleBesides } from "../moves/people";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Confirm } from "../ui/Confirm";
import { Select } from "../ui/Select";
import { Stepper } from "../ui/Stepper";
import { useDraft } from "../ui/useDraft";
import { wishesLeft } from "./ItemMarks";
import { inTurn } from "./inTurn";

const MASTER_OF_THE_JINNI = "master-of-the-jinni";
const WISH = { asks: t`What do you wish for?`, deed: t`Make a wish` };
const WORDS = {
  greater: WISH,
  lesser: { ...WISH, deed: t`Make a small wish` },
  order: { asks: t`What is your order?`, deed: t`Give an order` },
};

interface Props {
  item: Item;
  holder: Character;
  onRoll: (move: string) => void;
  onWished: () => void;
}

export function Wishes({ item, holder, onRoll, onWished }: Props) {
  const [text, setText] = useDraft(`${item.id}:wish`, "");
  const [target, setTarget] = useState("");
  const [doubting, doubt] = useState(false);
  if (!item.wishes) return null;
  const { asks, deed } = WORDS[item.wishes];
  const left = item.wishes_left;
  const lesser = item.wishes === "lesser";
  const unspoken = item.wishes === "greater" && !text.trim();
  const jinni = !lesser && left === null && holder.offers.find(({ move }) => move === MASTER_OF_THE_JINNI);

  async function wish() {
    if (!(await withUndo(act("make-wish", { item: item.id, text, target: target || null })))) return;
    setText(undefined);
    onWished();
  }

  function count(step: number) {
    inTurn(() => {
      const wishes_left = Math.max((find("items", item.id)?.wishes_left ?? 0) + step, 0);
      return update("items", item.id, { wishes_left });
    });
  }

  return (
    <Card variant="gilded" class="stack tight">
      <h3>
        {lesser ? t`One small wish a scene` : (wishesLeft(item) ?? t`How many wishes? Nobody knows yet`)}
      </h3>
      {jinni ? (
        <Button variant="primary" icon="moves" onClick={() => onRoll(jinni.move)}>
          {t`Roll ${jinni.name}`}
        </Button>
      ) : (
        left !== 0 && (
          <>
            <DetailField asks={asks} value={text} onInput={setText} />
            {lesser && (
              <Select
                label={t`Aimed at whom?`}
                options={[{ value: "", label: t`Nobody named` }, ...peopleBesides(holder.id)]}
                value={target}
                onChange={setTarget}
              />
            )}
            <Button
              variant="primary"
              icon="sparkle"
              disabled={lesser && item.spent}
              onClick={unspoken ? () => doubt(true) : wish}
            >
              {deed}
            </Button>
          </>
        )
      )}
      {doubting && (
        <Confirm
          title={t`Spend a wish?`}
          confirmLabel={t`So be it`}
          onConfirm={wish}
          onClose={() => doubt(false)}
        >
          <p>{t`Say it aloud, or write it here.`}</p>
          <DetailField asks={asks} value={text} onInput={setText} />
        </Confirm>
      )}
      {narrating.value && !lesser && (
        <Stepper
          label={t`Left, by hand`}
          value={left ?? 0}
          onChange={(value) => count(value - (left ?? 0))}
        />
      )}
    </Card>
  );
}
