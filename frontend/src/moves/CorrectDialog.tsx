import { useEffect, useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import type { RollCard, Row, Stat } from "../api/types";
import { find, narrating } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { takingBack } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { signed } from "../ui/signed";
import { toast } from "../ui/Toasts";
import { entryOf } from "./Changes";
import { BoonsField, StatField, TargetField, WealthField, waitingBoons } from "./TermFields";
import type { Terms } from "./terms";

interface Props {
  roll: RollCard;
  /** Without this, a toast gives the new result. */
  onCorrected?: (roll: RollCard) => void;
  onClose: () => void;
}

export function CorrectDialog({ roll, onCorrected = tell, onClose }: Props) {
  const first = useRollRow(roll.id);
  const [changes, setChanges] = useState<Terms>({});
  const character = find("characters", roll.character);
  const offer = character?.offers.find(({ move }) => move === roll.move);
  const late = character && offer ? waitingBoons(character, offer) : [];
  const onChange = (more: Terms) => setChanges({ ...changes, ...more });
  const fields = character &&
    offer &&
    first && { character, offer, onChange, terms: { ...termsOf(first), ...changes } };

  function correct() {
    return takingBack(async (together) => {
      const { result } = await act("correct-roll", { ...changes, roll: roll.id, together });
      onClose();
      onCorrected(result);
    });
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t`Cancel`}</Button>
      <Button variant="primary" disabled={Object.keys(changes).length + late.length === 0} onClick={correct}>
        {t`Correct the roll`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Correct ${roll.move_name}`} onClose={onClose} footer={footer}>
      <div>
        <p>{roll.working}</p>
        <p class="aside small">{t`The dice stay as they fell. A friend's boon, spent now, counts too.`}</p>
      </div>
      {late.length > 0 && (
        <strong>
          {t`Now adding ${late.map(({ label, value }) => `${signed(value)} ${label}`).join(", ")}.`}
        </strong>
      )}
      {fields && (
        <>
          <BoonsField {...fields} paid={first.boons} />
          <StatField {...fields} />
          <WealthField {...fields} />
          <TargetField {...fields} />
        </>
      )}
      {narrating.value && (
        <Switch
          label={t`Void its rewards`}
          hint={t`No boons or experience come of it.`}
          checked={changes.void ?? false}
          onChange={(voided) => onChange({ void: voided })}
        />
      )}
    </Dialog>
  );
}

function useRollRow(id: string) {
  const [row, setRow] = useState<Row<"rolls">>();
  useEffect(() => {
    const params = { path: { campaign: campaignId(), id } };
    orExplain(reply(api.GET("/api/v1/campaigns/{campaign}/rolls/{id}/", { params }))).then(setRow);
  }, [id]);
  return row;
}

function termsOf({ boons, stat, target_character, target_npc }: Row<"rolls">): Terms {
  return { boons, stat: (stat as Stat) || null, target: target_character ?? target_npc };
}

function tell(roll: RollCard) {
  toast(entryOf(roll)?.text ?? roll.working);
}
