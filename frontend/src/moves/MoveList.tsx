import { listed, t } from "../language";
import "./Moves.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Character, Offer, UseOffer } from "../api/types";
import { ExperienceMark } from "../art/ExperienceMark";
import { Icon } from "../art/Icon";
import { narrating, plays } from "../campaign/state";
import { statName } from "../sheet/stats";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { signed } from "../ui/signed";
import { useBusy } from "../ui/useBusy";
import { Rule } from "./Rule";
import { whyNoFlashback } from "./timing";
import { makeUse, UseDialog } from "./UseDialog";

interface Props {
  character: Character;
  offers: (Offer | UseOffer)[];
  /** The roll's dialog is the caller's to keep, since rolling may take a move out of this list. */
  onRoll: (move: string) => void;
}

export function MoveList({ character, offers, onRoll }: Props) {
  return (
    <ul class="move-list">
      {offers.map((offer) =>
        "use" in offer ? (
          <Use key={`${offer.move}/${offer.use}`} {...{ character, offer }} />
        ) : (
          <Roll key={offer.move} {...{ character, offer }} onTap={() => onRoll(offer.move)} />
        ),
      )}
    </ul>
  );
}

function Roll({ character, offer, onTap }: { character: Character; offer: Offer; onTap: () => void }) {
  const [best] = offer.stats;
  const marks = best && character.highlights.includes(best.stat);
  const ranged = offer.adds_wealth && !best;
  const stats = offer.stats.map(({ stat }) => statName(stat, character.renown));
  const notes = [
    listed([...stats, ...(offer.adds_wealth ? [t`Wealth`] : [])], "or"),
    ...offer.edges.map(({ label, value }) => `${signed(value)} ${label}`),
    offer.advanced && t`advanced`,
  ];
  return (
    <Move
      {...{ character, offer, onTap }}
      face={ranged ? "0–3" : signed(offer.modifier)}
      look={classes(marks && "highlighted", ranged && "ranged")}
    >
      {notes.filter(Boolean).join(" · ")}
      {marks && (
        <>
          {" "}
          <span>
            <ExperienceMark full size={16} /> {t`marks experience`}
          </span>
        </>
      )}
    </Move>
  );
}

function Use({ character, offer: granted }: { character: Character; offer: UseOffer }) {
  const wait = whyNoFlashback(granted);
  const offer = wait ? { ...granted, available: false, why_not: wait } : granted;
  const [asking, ask] = useState(false);
  const [, onTap] = useBusy(() =>
    offer.aimed || offer.asks || !offer.available ? ask(true) : makeUse(character, offer),
  );
  return (
    <Move
      {...{ character, offer, onTap }}
      face={<Icon name={offer.claim ? "check" : "sparkle"} />}
      look="tapped"
      impossible={Boolean(wait)}
      dialog={asking && <UseDialog {...{ character, offer }} onClose={() => ask(false)} />}
    >
      {offer.claim ? t`Claim: ${offer.label}` : offer.label}
    </Move>
  );
}

interface MoveProps {
  character: Character;
  offer: Offer | UseOffer;
  face: ComponentChildren;
  look: string;
  /** Not even the narrator can allow it. */
  impossible?: boolean;
  dialog?: ComponentChildren;
  onTap: () => unknown;
  /** What is said of it while it can be made. */
  children: ComponentChildren;
}

function Move({ character, offer, face, look, impossible, dialog, onTap, children }: MoveProps) {
  const [reading, setReading] = useState(false);
  const playable = !impossible && plays(character.seat) && (offer.available || narrating.value);
  return (
    <li class={classes("move", look, !offer.available && "barred")}>
      <button type="button" class="row grow" disabled={!playable} onClick={onTap}>
        <span class="grow">
          <strong>{offer.name}</strong>{" "}
          <span class="move-note small">{offer.available ? children : whyNot(character, offer)}</span>
        </span>{" "}
        <span class="move-modifier">{face}</span>
      </button>
      <IconButton icon="info" label={t`About ${offer.name}`} onClick={() => setReading(true)} />
      {reading && (
        <Dialog title={offer.name} onClose={() => setReading(false)}>
          <Rule move={offer.move} />
        </Dialog>
      )}
      {dialog}
    </li>
  );
}

/** Where a move has several uses, the label tells their lines apart. */
function whyNot({ uses }: Character, offer: Offer | UseOffer) {
  const several = uses.filter(({ move }) => move === offer.move).length > 1;
  return several && "label" in offer ? `${offer.why_not} (${offer.label})` : offer.why_not;
}
