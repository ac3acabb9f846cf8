import { t } from "../language";
import "./Sheet.css";
import { Emblem } from "../art/Emblem";
import { find, narrating, ownCharacters, ownSeat, roleOf, rows, screen } from "../campaign/state";
import { addressOf } from "../journal/address";
import { SaveButton } from "../print/SaveButton";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Improvements } from "./Improvements";
import { Items } from "./Items";
import { mayEdit } from "./mayEdit";
import { NextChapter } from "./NextChapter";
import { Portrait } from "./Portrait";
import { StatsPanel } from "./StatsPanel";
import { Story } from "./Story";
import { Switcher } from "./Switcher";

const Companions = lazy(() => import("./Companions").then((m) => m.Companions));
const Conditions = lazy(() => import("./Conditions").then((m) => m.Conditions));
const Dealings = lazy(() => import("../bargains/Dealings").then((m) => m.Dealings));
const MovesTaken = lazy(() => import("./MovesTaken").then((m) => m.MovesTaken));
const PastSelf = lazy(() => import("../flashbacks/PastSelf").then((m) => m.PastSelf));
const ByHand = lazy(() => import("./ByHand").then((m) => m.ByHand));

export function Sheet({ id }: { id?: string }) {
  const own = ownCharacters.value;
  const character = id ? find("characters", id) : (own.find(({ active }) => active) ?? own.at(-1));
  if (!character) return id ? <Missing /> : <Invitation />;
  const role = roleOf(character.id);
  const mine = own.includes(character);
  return (
    <>
      {mine && own.length > 1 && (
        <Switcher label={t`Your characters`} page="sheet" among={own} shown={character} />
      )}
      <div class="sheet" key={character.id}>
        <div class="stack loose">
          <Portrait character={character} />
          <NextChapter character={character} />
          <StatsPanel character={character} />
          <Conditions character={character} />
        </div>
        <div class="stack loose">
          {role && <PastSelf role={role} editable={mayEdit(character)} />}
          <Items character={character} />
          <Companions character={character} />
          <Dealings character={character} />
          <MovesTaken character={character} />
          <Improvements character={character} />
        </div>
        <div class="stack loose">
          <Story character={character} editable={mayEdit(character)} />
          <div class="sheet-keepsakes row tight wrap">
            <Button href={addressOf("characters", character.id)}>{t`History`}</Button>
            <Button href={screen(`print/${character.id}`)}>{t`Print`}</Button>
            <SaveButton of={character} mine={mine} />
          </div>
          {narrating.value && <ByHand character={character} />}
        </div>
      </div>
    </>
  );
}

function Invitation() {
  const begun = rows("drafts").some(({ seat }) => seat === ownSeat.value?.id);
  return (
    <Card variant="gilded" class="sheet-invitation stack centered">
      <div class="row tight">
        <Emblem of="fairy" />
        <Emblem of="hero" size={84} />
        <Emblem of="villain" />
      </div>
      <h2>{t`Once upon a time, you were somebody`}</h2>
      <p class="aside">
        {t`You walked out of a fairytale and into the everyday world. Which tale was yours?`}
      </p>
      <Button variant="primary" icon="quill" href={screen("new-character")}>
        {begun ? t`Finish your character` : t`Make your character`}
      </Button>
    </Card>
  );
}

function Missing() {
  return (
    <EmptyState
      title={t`That sheet is not here`}
      action={<Button href={screen("table")}>{t`Go to the table`}</Button>}
    >
      {t`It may have been put away. The chronicle can undo that.`}
    </EmptyState>
  );
}
