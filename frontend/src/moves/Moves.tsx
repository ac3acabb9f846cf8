import { useState } from "preact/hooks";
import type { Offer, UseOffer } from "../api/types";
import { Emblem } from "../art/Emblem";
import { find, ownCharacters, party, plays, screen } from "../campaign/state";
import { t } from "../language";
import { lazy } from "../router";
import { Switcher } from "../sheet/Switcher";
import { OriginBadge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { MoveList } from "./MoveList";
import { RollDialog } from "./RollDialog";
import { ruleOf } from "./Rule";
import { shelve } from "./shelves";

const InRealm = lazy(() => import("../realms/InRealm").then((m) => m.InRealm));

export function Moves({ id }: { id?: string }) {
  const [rolling, setRolling] = useState<string>();
  const playable = party.value.filter(({ seat }) => plays(seat));
  const own = ownCharacters.value;
  const character = find("characters", id) ?? own.find(({ active }) => active) ?? own.at(-1) ?? playable[0];
  if (!character) return <Nobody />;
  const others = playable.filter((other) => other.id !== character.id);
  const realm = find("realms", character.realm);
  const lent = realm?.moves.filter(({ unlocked }) => unlocked).map(({ move }) => move) ?? [];
  const shelves = shelve(character, lent);
  const passives = character.passive_moves.filter((move) => !lent.includes(move));
  const section = (title: string, offers: (Offer | UseOffer)[]) =>
    offers.length > 0 && (
      <Section title={title}>
        <MoveList {...{ character, offers }} onRoll={setRolling} />
      </Section>
    );
  return (
    <>
      {(others.length > 0 || !own.includes(character)) && (
        <Switcher
          label={t`Whose moves`}
          page="moves"
          among={playable.includes(character) ? playable : [character, ...playable]}
          shown={character}
        />
      )}
      {realm && (
        <InRealm realm={realm}>
          <MoveList character={character} offers={shelves.realm} onRoll={setRolling} />
          <Passives moves={character.passive_moves.filter((move) => lent.includes(move))} />
        </InRealm>
      )}
      {section(own.includes(character) ? t`Your own moves` : t`Their own moves`, shelves.own)}
      {section(t`Basic moves`, shelves.basic)}
      {shelves.fairytale.length > 0 && (
        <Fairytale character={character} offers={shelves.fairytale} onRoll={setRolling} />
      )}
      {passives.length > 0 && (
        <Section title={t`Always with you`}>
          <Passives moves={passives} />
        </Section>
      )}
      {section(t`Out of reach`, shelves.barred)}
      {section(t`When the tale calls`, shelves.called)}
      {rolling && <RollDialog character={character} move={rolling} onClose={() => setRolling(undefined)} />}
    </>
  );
}

function Fairytale({ character, offers, onRoll }: Parameters<typeof MoveList>[0]) {
  return (
    <Card variant="gilded" class="fairytale-move stack tight">
      <div class="row">
        <Emblem of={character.storybook} size={48} />
        <div class="grow">
          <h2>{t`Once upon a time`}</h2>
          <p class="rubric">{t`Your fairytale move`}</p>
        </div>
      </div>
      <div>
        {[...new Set(offers.map(({ move }) => move))].map((move) => (
          <p key={move} class="aside">
            {ruleOf(move)?.text}
          </p>
        ))}
      </div>
      <MoveList {...{ character, offers, onRoll }} />
    </Card>
  );
}

function Passives({ moves }: { moves: string[] }) {
  const passives = moves.flatMap((move) => ruleOf(move) ?? []);
  if (passives.length === 0) return null;
  return (
    <ul class="list">
      {passives.map(({ key, name, text, origin }) => (
        <li key={key}>
          <p class="row wrap tight spread">
            <strong>{name}</strong> <OriginBadge origin={origin} />
          </p>
          <p class="small muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

function Nobody() {
  const action = (
    <Button variant="primary" href={screen("new-character")}>
      {t`Make a character`}
    </Button>
  );
  return (
    <EmptyState title={t`No moves yet`} action={action}>
      {t`They come with your character.`}
    </EmptyState>
  );
}
