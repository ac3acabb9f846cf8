import { useState } from "preact/hooks";
import type { Character, UseOffer } from "../api/types";
import { withUndo } from "../campaign/undo";
import { act, type Input } from "../campaign/writes";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { useDraft } from "../ui/useDraft";
import { DetailField } from "./DetailField";
import { peopleBesides } from "./people";
import { Rule } from "./Rule";

export function makeUse(character: Character, { move, use }: UseOffer, more?: Partial<Input<"use-move">>) {
  return withUndo(act("use-move", { ...more, character: character.id, move, use }));
}

interface Props {
  character: Character;
  offer: UseOffer;
  onClose: () => void;
}

/** For a use that takes more than a tap: a target, a few words, or the narrator's leave. */
export function UseDialog({ character, offer, onClose }: Props) {
  const [target, setTarget] = useState("");
  const [detail, setDetail] = useDraft(`${character.id}:${offer.move}:${offer.use}`, "");
  const people = peopleBesides(character.id);
  async function send() {
    if (!(await makeUse(character, offer, { target: target || null, detail, allow: !offer.available })))
      return;
    setDetail(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={offer.name}
      submitLabel={offer.available ? offer.label : t`Allow it`}
      onSubmit={send}
      onClose={onClose}
    >
      {!offer.available && <p class="field-error">{t`${offer.why_not} You may allow it anyway.`}</p>}
      <Rule move={offer.move} />
      {offer.aimed && people.length > 0 && (
        <Choices
          label={t`Aimed at whom?`}
          options={[...people, { value: "", label: t`Nobody named` }]}
          value={target}
          onChange={setTarget}
        />
      )}
      <DetailField asks={offer.asks} value={detail} onInput={setDetail} />
    </FormDialog>
  );
}
