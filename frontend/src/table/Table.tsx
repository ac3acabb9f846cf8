import { useState } from "preact/hooks";
import { Omens } from "../adversaries/Omens";
import type { Character } from "../api/types";
import { OfferButton } from "../bargains/OfferButton";
import { isFaceDown } from "../campaign/rollNews";
import { entries, find, narrating, ownSeat, party, rows } from "../campaign/state";
import { rich, t } from "../language";
import { RollResult } from "../moves/RollResult";
import { WhoIsWhere } from "../scenes/WhoIsWhere";
import { BoonPurse } from "../ui/BoonPurse";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { HeartTrack } from "../ui/HeartTrack";
import { Section } from "../ui/Section";
import { BoonDialog } from "./BoonDialog";
import { Chronicle } from "./Chronicle";
import { Columns, Half } from "./Columns";
import { CharacterFigure, NpcFigure } from "./Figure";
import { Jumps } from "./Jumps";
import { Offstage } from "./Offstage";
import { SceneTitle } from "./SceneTitle";

export function Table() {
  const known = rows("npcs").filter(({ audience }) => audience === "table");
  const npcs = known.filter(({ offstage }) => !offstage);
  return (
    <Columns>
      <Half>
        <div class="stack loose">
          <Card variant="gilded" class="stack centered">
            <SceneTitle />
            <WhoIsWhere />
            <LastRoll />
          </Card>
          <Jumps to={{ party: t`The party`, npcs: t`Friends and foes`, chronicle: t`Chronicle` }} />
          <Omens />
        </div>
        <div class="stack loose">
          <Section id="party" title={t`The party`} action={<OfferButton variant="quiet" />}>
            {party.value.length === 0 ? (
              <EmptyState title={t`Nobody yet`}>
                {t`Each character appears here as soon as it is made.`}
              </EmptyState>
            ) : (
              <ul class="figures">
                {party.value.map((character) => (
                  <Member key={character.id} character={character} />
                ))}
              </ul>
            )}
          </Section>
          <Section id="npcs" title={t`Friends and foes`}>
            {npcs.length === 0 ? (
              <EmptyState title={t`Nobody has crossed your path`}>
                {t`Whoever the narrator brings on appears here.`}
              </EmptyState>
            ) : (
              <ul class="figures">
                {npcs.map((npc) => (
                  <NpcFigure key={npc.id} npc={npc}>
                    <HeartTrack value={npc.hearts} max={npc.max_hearts} />
                  </NpcFigure>
                ))}
              </ul>
            )}
            <Offstage npcs={known} />
          </Section>
        </div>
      </Half>
      <Half>
        <Chronicle />
      </Half>
    </Columns>
  );
}

function LastRoll() {
  const roll = entries.value
    .flatMap(({ undone, lines }) => (undone ? [] : [...lines].reverse()))
    .find((line) => line.roll && !isFaceDown(line.roll.id))?.roll;
  if (!roll) return null;
  return (
    <section class="stack tight centered" aria-label={t`The last roll`}>
      <p>
        {rich`${<strong>{find("characters", roll.character)?.true_name}</strong>} rolled ${roll.move_name}`}
      </p>
      <RollResult key={roll.id} roll={roll} tumble />
    </section>
  );
}

function Member({ character }: { character: Character }) {
  const [spending, setSpending] = useState(false);
  const canSpend = narrating.value || Boolean(ownSeat.value?.boons);
  const help = canSpend && (
    <Button
      class="figure-help"
      aria-label={t`Help or hinder ${character.true_name}`}
      onClick={() => setSpending(true)}
    >
      {t`Help or hinder`}
    </Button>
  );
  return (
    <CharacterFigure character={character} action={help}>
      <div class="row wrap">
        <HeartTrack value={character.hearts} max={character.max_hearts} />
        <BoonPurse value={find("seats", character.seat)?.boons ?? 0} />
      </div>
      {spending && <BoonDialog character={character} onClose={() => setSpending(false)} />}
    </CharacterFigure>
  );
}
