import { useState } from "preact/hooks";
import type { Character, Offer, Stat } from "../api/types";
import { screen } from "../campaign/state";
import { t } from "../language";
import { RollDialog } from "../moves/RollDialog";
import { ownModifiers } from "../moves/terms";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { signed } from "../ui/signed";
import { Line } from "./Line";
import { statName } from "./stats";

interface Props {
  character: Character;
  stat: Stat;
  onClose: () => void;
}

export function StatMoves({ character, stat, onClose }: Props) {
  const offers = character.offers.filter(({ stats }) => stats.some((offered) => offered.stat === stat));
  const only = offers.length === 1 ? offers.find(({ available }) => available) : undefined;
  const adds = (offer: Offer) => ownModifiers(offer, { stat }, []).reduce((sum, { value }) => sum + value, 0);
  const [move, setMove] = useState(only?.move);
  if (move) return <RollDialog character={character} move={move} stat={stat} onClose={onClose} />;
  return (
    <Dialog
      title={t`Roll with ${statName(stat, character.renown)}`}
      onClose={onClose}
      footer={<Button href={screen(`moves/${character.id}`)}>{t`All moves`}</Button>}
    >
      {offers.length === 0 && (
        <EmptyState title={t`No move uses ${statName(stat, character.renown)} just now`} />
      )}
      <ul class="list sheet-lines">
        {offers.map((offer) => (
          <Line
            key={offer.move}
            title={offer.name}
            note={offer.why_not}
            disabled={!offer.available}
            onClick={() => setMove(offer.move)}
          >
            {offer.available && <strong>{signed(adds(offer))}</strong>}
          </Line>
        ))}
      </ul>
    </Dialog>
  );
}
