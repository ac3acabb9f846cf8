import { rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove, update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { bookOf, type Gateway, type Realm, STATES, WAYS } from "./realms";

type Terms = Pick<Gateway, "name" | "way" | "state" | "barred_by">;

const BLANK: Terms = { name: "", way: "two-way", state: "open", barred_by: "" };
const BARS = {
  blocked: { label: t`What blocks it?`, hint: t`Nobody passes until you open it.` },
  warded: { label: t`What wards it?`, hint: t`You are asked whenever somebody tries it.` },
  keyed: { label: t`Which item is its key?`, hint: t`It opens while a PC has an item of this name.` },
};

const choicesOf = <Value extends string>(labels: Record<Value, string>) =>
  (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));

export function GatewayDialog({
  realm,
  gateway,
  onClose,
}: {
  realm: Realm;
  gateway?: Gateway;
  onClose: () => void;
}) {
  const [changes, setChanges] = useDraft<Partial<Terms>>(`${gateway?.id ?? realm.id}:gateway`, {});
  const terms = { ...(gateway ?? BLANK), ...changes };
  const set = (more: Partial<Terms>) => setChanges({ ...changes, ...more });
  const known = rows("gateways").filter((each) => each.realm === realm.id);
  const suggested = (bookOf(realm)?.gateways ?? []).filter(
    ({ name }) => !known.some((each) => each.name === name),
  );

  async function write(writing: Promise<unknown>) {
    if (!(await withUndo(writing))) return;
    setChanges(undefined);
    onClose();
  }
  const save = () =>
    write(
      gateway
        ? update("gateways", gateway.id, changes)
        : create("gateways", { ...BLANK, ...changes, realm: realm.id }),
    );
  return (
    <FormDialog
      title={gateway ? t`Change the gateway` : t`Add a gateway`}
      submitLabel={gateway ? t`Change it` : t`Add it`}
      onSubmit={save}
      onClose={onClose}
    >
      {!gateway && suggested.length > 0 && (
        <Choices
          label={t`From the book`}
          options={suggested.map(({ name }) => ({ value: name, label: name }))}
          value={terms.name}
          onChange={(name: string) =>
            setChanges({ ...BLANK, ...suggested.find((each) => each.name === name) })
          }
        />
      )}
      <TextField
        label={t`What is it?`}
        autocomplete="off"
        required
        value={terms.name}
        onInput={(name) => set({ name })}
      />
      <Choices
        label={t`Which way?`}
        options={choicesOf(WAYS)}
        value={terms.way}
        onChange={(way: Terms["way"]) => set({ way })}
      />
      <Choices
        label={t`How does it stand?`}
        options={choicesOf(STATES)}
        value={terms.state}
        onChange={(state: Terms["state"]) => set({ state })}
      />
      {terms.state !== "open" && (
        <TextField
          {...BARS[terms.state]}
          autocomplete="off"
          required={terms.state === "keyed"}
          value={terms.barred_by}
          onInput={(barred_by) => set({ barred_by })}
        />
      )}
      {gateway && (
        <Button variant="quiet" icon="trash" onClick={() => write(remove("gateways", gateway.id))}>
          {t`Remove it`}
        </Button>
      )}
    </FormDialog>
  );
}
