import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { narrating, party, plays, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { GatewayDialog } from "./GatewayDialog";
import { type Gateway, type Realm, STATES, WAYS } from "./realms";

const TONES = { open: "good", blocked: "danger", warded: "gilt", keyed: "gilt" } as const;
const BARS = {
  blocked: (bar: string) => t`In the way: ${bar}`,
  warded: (bar: string) => t`Its ward: ${bar}`,
  keyed: (bar: string) => t`Its key: ${bar}`,
};

export function Gateways({ realm }: { realm: Realm }) {
  const [editing, edit] = useState<Gateway | "new">();
  const gateways = rows("gateways").filter((gateway) => gateway.realm === realm.id);
  const add = narrating.value && (
    <IconButton icon="plus" label={t`Add a gateway`} onClick={() => edit("new")} />
  );
  return (
    <Section title={t`Gateways`} action={add}>
      {gateways.length === 0 && <p class="aside">{t`No way in is known yet.`}</p>}
      {gateways.length > 0 && (
        <ul class="list">
          {gateways.map((gateway) => (
            <li key={gateway.id} class="stack tight" aria-label={gateway.name}>
              <div class="row tight">
                <strong class="grow">{gateway.name}</strong>
                {narrating.value && (
                  <IconButton icon="quill" label={t`Change: ${gateway.name}`} onClick={() => edit(gateway)} />
                )}
              </div>
              {gateway.state !== "open" && gateway.barred_by && (
                <p class="aside small">{BARS[gateway.state](gateway.barred_by)}</p>
              )}
              <div class="row wrap tight">
                <Badge tone={TONES[gateway.state]}>{STATES[gateway.state]}</Badge>
                <Badge>{WAYS[gateway.way]}</Badge>
                <span class="grow" />
                {realm.stage === "made" && (
                  <>
                    <Crossing gateway={gateway} inward />
                    <Crossing gateway={gateway} inward={false} />
                  </>
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
      {editing && (
        <GatewayDialog
          realm={realm}
          gateway={editing === "new" ? undefined : editing}
          onClose={() => edit(undefined)}
        />
      )}
    </Section>
  );
}

function Crossing({ gateway, inward }: { gateway: Gateway; inward: boolean }) {
  const [choosing, choose] = useState(false);
  const near = party.value.filter(
    ({ seat, realm }) => plays(seat) && realm === (inward ? null : gateway.realm),
  );
  const shut = gateway.state === "blocked" || gateway.way === (inward ? "way-out" : "way-in");
  if (near.length === 0 || shut) return null;
  const deed = inward ? t`Go in` : t`Go home`;
  const alone = near.length === 1 && !narrating.value;
  return (
    <>
      <Button
        aria-label={inward ? t`Go in: ${gateway.name}` : t`Go home: ${gateway.name}`}
        onClick={() =>
          alone
            ? travel(
                gateway,
                near.map(({ id }) => id),
              )
            : choose(true)
        }
      >
        {deed}
      </Button>
      {choosing && <PartyDialog {...{ gateway, near, deed }} onClose={() => choose(false)} />}
    </>
  );
}

interface PartyProps {
  gateway: Gateway;
  near: Character[];
  deed: string;
  onClose: () => void;
}

function PartyDialog({ gateway, near, deed, onClose }: PartyProps) {
  const [going, setGoing] = useState(near.map(({ id }) => id));
  const [allow, setAllow] = useState(narrating.value && gateway.state === "warded");
  async function go() {
    if (await travel(gateway, going, allow)) onClose();
  }
  return (
    <FormDialog
      title={gateway.name}
      submitLabel={deed}
      disabled={going.length === 0}
      onSubmit={go}
      onClose={onClose}
    >
      <Choices
        multiple
        label={t`Who goes?`}
        options={near.map(({ id, true_name }) => ({ value: id, label: true_name }))}
        value={going}
        onChange={setGoing}
      />
      {narrating.value && gateway.state !== "open" && (
        <Switch
          label={gateway.state === "keyed" ? t`They need no key` : t`The ward lets them through`}
          checked={allow}
          onChange={setAllow}
        />
      )}
    </FormDialog>
  );
}

function travel({ id }: Gateway, characters: string[], allow = false) {
  return withUndo(act("travel", { characters, gateway: id, allow }));
}
