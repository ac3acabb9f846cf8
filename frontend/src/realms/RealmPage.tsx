import { t } from "../language";
import "./Realms.css";
import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import { narrating, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { remove, update } from "../campaign/writes";
import { ChangeThis } from "../homebrew/ChangeThis";
import { Provenance } from "../lore/Entry";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { FormDialog } from "../ui/FormDialog";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { Features } from "./Features";
import { Gateways } from "./Gateways";
import { Growth } from "./Growth";
import { Making } from "./Making";
import { RealmEmblem } from "./RealmEmblem";
import { RealmMoves } from "./RealmMoves";
import { bookOf, nameOf, type Realm } from "./realms";
import { Visitors } from "./Visitors";

export function RealmPage({ realm }: { realm: Realm }) {
  const [editing, edit] = useState(false);
  const book = bookOf(realm);
  const made = realm.stage === "made";
  return (
    <>
      <BackLink to={screen("lore/realms")}>{t`Other realms`}</BackLink>
      <Card variant="gilded" class="stack tight centered">
        <RealmEmblem book={realm.book} size={84} />
        <p class="rubric">{realm.book_name}</p>
        <h2 class="realm-name">{nameOf(realm)}</h2>
        <p class="aside">{book?.text}</p>
        {realm.notes && <p class="realm-notes">{realm.notes}</p>}
        {made ? <Visitors realm={realm} /> : <Making realm={realm} />}
      </Card>
      <div class="grid">
        <div class="stack loose">
          {made && <Gateways realm={realm} />}
          <Features realm={realm} topic="descriptions" />
          <Features realm={realm} topic="inhabitants" />
          <Features realm={realm} topic="powers" />
          {!made && <Gateways realm={realm} />}
        </div>
        <div class="stack loose">
          <RealmMoves realm={realm} />
          {made && <Growth realm={realm} />}
        </div>
      </div>
      {book && <Provenance of={book} />}
      {book && <ChangeThis section="realm_books" entry={book.key} />}
      <div class="row wrap tight spread">
        {(realm.true_name || narrating.value) && (
          <Button icon="quill" onClick={() => edit(true)}>
            {t`Name and notes`}
          </Button>
        )}
        {narrating.value && (
          <Button variant="quiet" icon="trash" onClick={() => withUndo(remove("realms", realm.id))}>
            {t`Remove this realm`}
          </Button>
        )}
      </div>
      {editing && <NameDialog realm={realm} onClose={() => edit(false)} />}
    </>
  );
}

type Words = Partial<Pick<Realm, "true_name" | "notes">>;

function NameDialog({ realm, onClose }: { realm: Realm; onClose: () => void }) {
  const [typed, setTyped] = useDraft<Words>(`realm:${realm.id}`, {});
  const [seen, see] = useState(realm);
  const { true_name, notes } = { ...realm, ...typed };
  const clash = (field: keyof Words) =>
    field in typed && seen[field] !== realm[field]
      ? t`Meanwhile, somebody wrote: ${realm[field]}`
      : undefined;

  async function save() {
    const was = Object.fromEntries(Object.keys(typed).map((field) => [field, seen[field as keyof Words]]));
    if (!(await orExplain(update("realms", realm.id, { ...typed, was })))) return see(realm);
    setTyped(undefined);
    onClose();
  }
  return (
    <FormDialog title={t`Name and notes`} submitLabel={t`Write it down`} onSubmit={save} onClose={onClose}>
      <TextField
        label={t`Its True Name`}
        autocomplete="off"
        hint={clash("true_name") ?? (realm.true_name ? undefined : t`Naming it ends the vote.`)}
        value={true_name}
        onInput={(true_name) => setTyped({ ...typed, true_name })}
      />
      <TextArea
        label={t`Notes, for the whole table`}
        hint={clash("notes")}
        value={notes}
        onInput={(notes) => setTyped({ ...typed, notes })}
      />
    </FormDialog>
  );
}
