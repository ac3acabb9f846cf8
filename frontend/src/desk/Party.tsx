import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { Emblem } from "../art/Emblem";
import { OfferButton } from "../bargains/OfferButton";
import { find, party, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { ConditionEditor } from "../sheet/ConditionEditor";
import { Items } from "../sheet/Items";
import { BoonDialog } from "../table/BoonDialog";
import { CharacterFigure } from "../table/Figure";
import { BoonPurse } from "../ui/BoonPurse";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { HeartTrack } from "../ui/HeartTrack";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { CallDialog } from "./CallDialog";
import { seatsWithoutCharacter } from "./FirstSteps";
import { HarmDialog } from "./HarmDialog";

export function Party() {
  const unmade = seatsWithoutCharacter();
  const gone = rows("characters").filter(({ active }) => !active);
  return (
    <Section id="party" title={t`The party`} action={<OfferButton variant="quiet" />}>
      {party.value.length + unmade.length === 0 ? (
        <EmptyState title={t`Nobody yet`}>{t`Each player appears here as soon as they join.`}</EmptyState>
      ) : (
        <ul class="figures">
          {party.value.map((character) => (
            <Member key={character.id} character={character} />
          ))}
          {unmade.map(({ id, name }) => (
            <li key={id} class="card figure secret row">
              <Emblem size={48} />
              <div class="grow">
                <h3>{name}</h3>
                <p class="aside small">{t`No character in play`}</p>
              </div>
              <Button href={screen(`new-character?seat=${id}`)} aria-label={t`Make one for ${name}`}>
                {t`Make one`}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {gone.length > 0 && (
        <details>
          <summary>{t`No longer in the tale`}</summary>
          <ul class="figures">
            {gone.map((character) => (
              <CharacterFigure key={character.id} character={character} />
            ))}
          </ul>
        </details>
      )}
    </Section>
  );
}

function Member({ character }: { character: Character }) {
  const [opened, open] = useState<"call" | "harm" | "more" | "boons">();
  const close = () => open(undefined);
  const { id, true_name, hearts, max_hearts, stunned } = character;
  const seat = find("seats", character.seat);
  const adjust = (by: { hearts?: number; boons?: number }) =>
    withUndo(act("adjust", { character: id, ...by }));
  return (
    <CharacterFigure character={character}>
      <div>
        <HeartTrack value={hearts} max={max_hearts} size={30} onStep={(step) => adjust({ hearts: step })} />
        <BoonPurse value={seat?.boons ?? 0} onStep={(boons) => adjust({ boons })} />
      </div>
      <div class="desk-actions">
        <Button
          variant="quiet"
          icon="moves"
          href={screen(`moves/${id}`)}
          aria-label={t`Roll for ${true_name}`}
        >
          {t`Roll`}
        </Button>
        <Button variant="quiet" onClick={() => open("call")}>
          {t`Call a roll`}
        </Button>
        <Button variant="quiet" icon="sword" onClick={() => open("harm")}>
          {t`Harm`}
        </Button>
        <Button variant="quiet" onClick={() => open("more")}>
          {t`More`}
        </Button>
      </div>
      {opened === "call" && <CallDialog character={character} onClose={close} />}
      {opened === "harm" && <HarmDialog target={id} name={true_name} onClose={close} />}
      {opened === "boons" && <BoonDialog character={character} onClose={close} />}
      {opened === "more" && (
        <Dialog title={true_name} onClose={close}>
          <Switch
            label={t`Stunned`}
            checked={stunned}
            onChange={(stunned) => withUndo(update("characters", id, { stunned }))}
          />
          {seat && (
            <Switch
              label={t`${seat.name} is away`}
              checked={seat.away}
              onChange={(away) => withUndo(update("seats", seat.id, { away }))}
            />
          )}
          <ConditionEditor holder={{ character: id }} />
          <Button icon="sparkle" onClick={() => open("boons")}>
            {t`Help or hinder with a player's boons`}
          </Button>
          <Items character={character} />
        </Dialog>
      )}
    </CharacterFigure>
  );
}
