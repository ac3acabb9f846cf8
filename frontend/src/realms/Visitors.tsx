import { useState } from "preact/hooks";
import { narrating, party, plays, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { listed, plural, t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { type Realm, visitorsTo } from "./realms";

export function Visitors({ realm }: { realm: Realm }) {
  const [placing, place] = useState(false);
  const there = visitorsTo(realm);
  const names = listed(there.map(({ true_name }) => true_name));
  const [own] = narrating.value ? [] : there.filter(({ seat }) => plays(seat));
  return (
    <>
      <p role="status">
        <strong>
          {names ? plural(there.length, "{1} is here.", "{1} are here.", names) : t`None of you is here.`}
        </strong>
      </p>
      {own && (
        <Button icon="moves" href={screen(`moves/${own.id}`)}>
          {t`Make a move here`}
        </Button>
      )}
      {narrating.value && party.value.length > 0 && (
        <Button icon="person" onClick={() => place(true)}>
          {t`Say who is here`}
        </Button>
      )}
      {placing && <PlacingDialog realm={realm} onClose={() => place(false)} />}
    </>
  );
}

function PlacingDialog({ realm, onClose }: { realm: Realm; onClose: () => void }) {
  const there = visitorsTo(realm).map(({ id }) => id);
  const away = party.value.map(({ id }) => id).filter((id) => !there.includes(id));
  const send = (characters: string[], to: string | null) =>
    withUndo(act("travel", { characters, realm: to }));
  function change(now: string[]) {
    const come = away.filter((id) => now.includes(id));
    const go = there.filter((id) => !now.includes(id));
    return come.length > 0 ? send(come, realm.id) : send(go, null);
  }
  const footer = (
    <>
      <Button disabled={there.length === 0} onClick={() => send(there, null)}>
        {t`All go home`}
      </Button>
      <Button disabled={away.length === 0} onClick={() => send(away, realm.id)}>
        {t`All arrive`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Who is in ${realm.true_name}?`} footer={footer} onClose={onClose}>
      <Choices
        multiple
        label={t`Here now`}
        hint={t`You need no gateway. Whoever leaves is back in the mundane world.`}
        options={party.value.map(({ id, true_name }) => ({ value: id, label: true_name }))}
        value={there}
        onChange={change}
      />
    </Dialog>
  );
}
