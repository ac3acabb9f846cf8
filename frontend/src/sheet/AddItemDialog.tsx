import { catalogItems } from "../api/catalog";
import type { Character } from "../api/types";
import { withUndo } from "../campaign/undo";
import { create, type NewRow } from "../campaign/writes";
import { t } from "../language";
import { OriginBadge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { IconButton } from "../ui/IconButton";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { ItemFigures } from "./ItemFigures";
import { searchItems } from "./search";
import { summary } from "./tags";

const SOURCES = [
  { value: "catalog", label: t`A magic item` },
  { value: "name", label: t`Anything else` },
];
const BLANK = { source: "catalog", name: "", wealth: 0, tags: [] as string[] };

export function AddItemDialog({ character, onClose }: { character: Character; onClose: () => void }) {
  const [draft, setDraft] = useDraft(`${character.id}:new-item`, BLANK);
  const { source, ...made } = draft;
  const change = (changes: Partial<typeof BLANK>) => setDraft({ ...draft, ...changes });
  const byName = source === "name";

  async function add(item: NewRow<"items">) {
    if (!(await withUndo(create("items", { character: character.id, ...item })))) return;
    setDraft(undefined);
    onClose();
  }

  const footer = byName && (
    <Button variant="primary" disabled={!made.name.trim()} onClick={() => add(made)}>
      {t`Add it`}
    </Button>
  );
  return (
    <Dialog title={t`Add an item`} onClose={onClose} footer={footer}>
      <Choices
        label={t`Kind of item`}
        hideLabel
        options={SOURCES}
        value={source}
        onChange={(source) => change({ source })}
      />
      <TextField
        label={byName ? t`Item name` : t`Search the catalog`}
        type={byName ? "text" : "search"}
        placeholder={byName ? t`A bicycle, a bread knife…` : t`Boots, healing, weapon…`}
        value={made.name}
        onInput={(name) => change({ name })}
      />
      {byName ? (
        <ItemFigures wealth={made.wealth} tags={made.tags} onChange={change} />
      ) : (
        <Found search={made.name} onAdd={(key) => add({ key })} onMakeUp={() => change({ source: "name" })} />
      )}
    </Dialog>
  );
}

interface FoundProps {
  search: string;
  onAdd: (key: string) => unknown;
  onMakeUp: () => void;
}

function Found({ search, onAdd, onMakeUp }: FoundProps) {
  const catalog = catalogItems();
  const found = searchItems(catalog ?? [], search);
  return (
    <div class="sheet-found">
      {catalog && found.length === 0 && (
        <EmptyState
          title={t`No such wonder is known`}
          action={<Button onClick={onMakeUp}>{t`Add it by name`}</Button>}
        />
      )}
      <ul class="list sheet-lines">
        {found.map((item) => (
          <li key={item.key} class="row tight">
            <details class="grow">
              <summary>
                <strong>{item.name}</strong> <span class="sheet-line-note small muted">{summary(item)}</span>
              </summary>
              <p class="small">
                {item.text} <OriginBadge origin={item.origin} />
              </p>
            </details>
            <IconButton
              variant="secondary"
              icon="plus"
              label={t`Add ${item.name}`}
              onClick={() => onAdd(item.key)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
