import { find, flashback, hosting, owes, ownCharacters, rows } from "../campaign/state";
import { calledRoll, followsFrom, rollOnShow } from "../moves/stage";
import { lazy } from "../router";
import { Awaited } from "./Awaited";
import { turnedFates } from "./turnedFates";

const Claims = lazy(() => import("../people/Claims").then((m) => m.Claims));
const FateCard = lazy(() => import("./FateCard").then((m) => m.FateCard));
const Flashback = lazy(() => import("../flashbacks/Flashback").then((m) => m.Flashback));
const HighlightCard = lazy(() => import("../highlights/HighlightCard").then((m) => m.HighlightCard));
const PromptCard = lazy(() => import("./PromptCard").then((m) => m.PromptCard));
const RollDialog = lazy(() => import("../moves/RollDialog").then((m) => m.RollDialog));

export function Prompts() {
  const fates = fatesOnShow();
  const heldBack = [...rows("rolls"), ...fates].map(({ id }) => id);
  const showing = rollOnShow.value;
  const prompts = rows("prompts")
    .filter(owes)
    .filter(({ outcome }) => !(outcome && heldBack.includes(outcome.id)))
    .filter((prompt) => !(showing && followsFrom(showing, prompt)));
  return (
    <>
      {flashback.value && <Flashback flashback={flashback.value} />}
      {hosting.value && rows("claims").length > 0 && <Claims />}
      {fates.map((roll) => (
        <FateCard key={roll.id} roll={roll} announced />
      ))}
      {prompts.some(({ kind }) => kind === "highlight") && <HighlightCard announced />}
      {prompts
        .filter(({ kind }) => kind !== "highlight")
        .map((prompt) => (
          <PromptCard key={prompt.id} prompt={prompt} announced />
        ))}
      {!showing &&
        ownCharacters.value.map((character) => <Awaited key={character.id} character={character} />)}
      <CalledRoll />
    </>
  );
}

function fatesOnShow() {
  const own = rows("rolls").filter(({ character }) => ownCharacters.value.some(({ id }) => id === character));
  const turned = turnedFates.value.filter(({ character }) => find("characters", character));
  const byId = new Map([...own, ...turned].map((roll) => [roll.id, roll]));
  return [...byId.values()].sort((a, b) => a.position - b.position);
}

function CalledRoll() {
  const called = calledRoll.value;
  const character = find("characters", called?.character);
  if (!called || !character) return null;
  const close = () => {
    calledRoll.value = undefined;
  };
  return <RollDialog character={character} move={called.move} onClose={close} />;
}
