import { find, hosting, narrating, ownSeat, playingHeroine, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { remove, update } from "../campaign/writes";
import { t } from "../language";
import { navigate } from "../router";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import type { Handout, Note } from "./reading";

export type Readers = Note["audience"];

const READERS: Record<Readers, { label: string; hint: string }> = {
  table: { label: t`Everybody`, hint: t`The whole table can see it, and change it.` },
  narrator: { label: t`The narrator`, hint: t`Whoever narrates can see it, now and later.` },
  me: { label: t`Only me`, hint: t`It stays yours, whoever narrates.` },
};

export function WhoReads({ value, onChange }: { value: Readers; onChange: (value: Readers) => unknown }) {
  const options = Object.entries(READERS).map(([value, { label }]) => ({ value: value as Readers, label }));
  return (
    <div class="small">
      <Choices label={t`Who can see it?`} hint={READERS[value].hint} {...{ options, value, onChange }} />
    </div>
  );
}

export function SecretBadge({ audience }: { audience: Readers }) {
  if (audience === "table") return null;
  return (
    <Badge tone="gilt" icon="eye">
      {audience === "me" ? t`Only me` : t`For the narrator`}
    </Badge>
  );
}

export function Byline({ leaf }: { leaf: Note | Handout }) {
  const author = find("seats", leaf.author);
  return (
    <p class="row tight wrap aside small">
      {author ? t`From ${author.name}` : t`From somebody who has left`}
      <SecretBadge audience={leaf.audience} />
    </p>
  );
}

/** Who sees a note or a picture, and throwing it away, for those who may. */
export function Custody({ kind, leaf }: { kind: "notes" | "handouts"; leaf: Note | Handout }) {
  const mine = leaf.author === ownSeat.value?.id;
  const leads = playingHeroine.value ? hosting.value : narrating.value;
  async function throwAway() {
    if (await withUndo(remove(kind, leaf.id))) navigate(screen("lore/journal"));
  }
  return (
    <>
      {mine && (
        <WhoReads
          value={leaf.audience}
          onChange={(audience) => withUndo(update(kind, leaf.id, { audience }))}
        />
      )}
      {(mine || leads || leaf.goes_with_the_role) && (
        <div>
          <Button variant="quiet" icon="trash" onClick={throwAway}>
            {t`Throw it away`}
          </Button>
        </div>
      )}
    </>
  );
}

export function ShowButton({ kind, leaf }: { kind: "notes" | "handouts"; leaf: Note | Handout }) {
  if (leaf.audience === "table" || !(leaf.author === ownSeat.value?.id || leaf.goes_with_the_role))
    return null;
  return (
    <Button icon="eye" onClick={() => withUndo(update(kind, leaf.id, { audience: "table" }))}>
      {t`Show it to the table`}
    </Button>
  );
}
