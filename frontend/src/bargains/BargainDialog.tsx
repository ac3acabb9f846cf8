import { find, narrating, ownSeat } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { useDraft } from "../ui/useDraft";
import { counterparts, everybody, speaksFor } from "./parties";
import { StakeFields } from "./StakeFields";
import { A_FAVOUR, asInput, fitted } from "./stakes";

const TITLE = t`Offer a bargain`;
const BLANK = { offerer: "", taker: "", offer: A_FAVOUR, price: A_FAVOUR, sorcery: false };

/** The one that was picked if they are still there, or else an NPC, or else anybody. */
function pickedFrom(people: { value: string }[], picked: string) {
  const ids = people.map(({ value }) => value);
  return ids.includes(picked) ? picked : (ids.find((id) => find("npcs", id)) ?? ids[0]);
}

interface Props {
  /** Whom it is offered to, until another is picked. */
  to?: string | null;
  onProposed?: () => unknown;
  onClose: () => void;
}

export function BargainDialog({ to, onProposed, onClose }: Props) {
  const [draft, setDraft] = useDraft(`${ownSeat.value?.id}:bargain`, BLANK);
  const change = (changes: Partial<typeof BLANK>) => setDraft({ ...draft, ...changes });
  const offerers = everybody().filter(({ value }) => speaksFor(value));
  const offerer = pickedFrom(offerers, draft.offerer);
  const takers = offerer ? counterparts(offerer) : [];
  const taker = pickedFrom(takers, draft.taker || (to ?? ""));
  if (!offerer || !taker) {
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <EmptyState title={t`It takes two`}>
          {t`A bargain needs a character, and another or an NPC whom the table has met.`}
        </EmptyState>
      </Dialog>
    );
  }
  const offer = fitted(draft.offer, offerer);
  const price = fitted(draft.price, taker);
  const byNpc = Boolean(find("npcs", offerer));
  const sorcery = byNpc && draft.sorcery;
  const terms = { offerer, taker, sorcery, offer: asInput(offer), price: asInput(price) };

  async function propose() {
    if (!(await withUndo(act("propose-bargain", terms)))) return;
    setDraft(undefined);
    await onProposed?.();
    onClose();
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel={sorcery ? t`Force it on them` : t`Make the offer`}
      onSubmit={propose}
      onClose={onClose}
    >
      {offerers.length > 1 && (
        <Select
          label={t`From`}
          options={offerers}
          value={offerer}
          onChange={(offerer) => change({ offerer })}
        />
      )}
      <Select
        label={t`To`}
        hint={narrating.value ? t`A secret NPC must be revealed first.` : undefined}
        options={takers}
        value={taker}
        onChange={(taker) => change({ taker })}
      />
      <StakeFields
        offer={{ giver: offerer, stake: offer }}
        price={{ giver: taker, stake: price }}
        onChange={change}
      />
      {byNpc && (
        <Switch
          label={t`Forced by sorcery`}
          hint={t`An adversary's rare trick. It cannot be refused.`}
          checked={sorcery}
          onChange={(sorcery) => change({ sorcery })}
        />
      )}
    </FormDialog>
  );
}
