import { narrating, ownCharacters, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove, update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { type Line, nameOf, type Person, sentence } from "./cast";

const SUGGESTED = [t`loves`, t`fears`, t`owes`, t`serves`, t`hunts`, t`is kin to`];

interface Props {
  line?: Line;
  /** Whom a new line starts from. */
  from?: string;
  everybody: Person[];
  onClose: () => void;
}

export function LineDialog({ line, from, everybody, onClose }: Props) {
  const own = ownCharacters.value.find(({ active }) => active)?.id;
  const first = from ?? own ?? everybody[0]?.id ?? "";
  const saved = {
    source: line?.source ?? first,
    target: line?.target ?? (own && own !== first ? own : everybody.find(({ id }) => id !== first)?.id) ?? "",
    label: line?.label ?? "",
    mutual: line?.mutual ?? false,
    readers: line ? (line.told_to ?? line.audience) : narrating.value ? "narrator" : "table",
  };
  // Only what was touched, so that saving cannot put back what somebody else has changed meanwhile.
  const [touched, keep] = useDraft<Partial<typeof saved>>(
    `${line?.id ?? `${ownSeat.value?.id}:${first}`}:line`,
    {},
  );
  const { source, target, label, mutual, readers } = { ...saved, ...touched };
  const set = (more: Partial<typeof saved>) => keep({ ...touched, ...more });
  const people = everybody.map(({ id, name }) => ({ value: id, label: name }));
  const unseen = everybody.find(({ id, secret }) => secret && (id === source || id === target));

  async function finish(writing: Promise<unknown>) {
    if (!(await withUndo(writing))) return;
    keep(undefined);
    onClose();
  }
  function save() {
    const who = {
      audience: readers === "table" ? ("table" as const) : ("narrator" as const),
      told_to: readers === "table" || readers === "narrator" ? null : readers,
    };
    if (!line) return finish(create("relationships", { source, target, label, mutual, ...who }));
    const changes = { label: touched.label, mutual: touched.mutual, ...(touched.readers && who) };
    return finish(update("relationships", line.id, changes));
  }

  return (
    <FormDialog
      title={line ? t`${nameOf(source)} and ${nameOf(target)}` : t`Draw a line`}
      submitLabel={line ? t`Save` : t`Draw it`}
      disabled={source === target}
      onSubmit={save}
      onClose={onClose}
    >
      {!line && (
        <Select label={t`From`} options={people} value={source} onChange={(source) => set({ source })} />
      )}
      <TextField
        label={t`What they are to them`}
        hint={sentence({ source, target, mutual, label: label || "…" })}
        placeholder={t`is in debt to`}
        autocomplete="off"
        autocapitalize="none"
        required
        value={label}
        onInput={(label) => set({ label })}
      />
      {!line && (
        <>
          <Choices
            label={t`Or pick one`}
            hideLabel
            options={SUGGESTED.map((value) => ({ value, label: value }))}
            value={label}
            onChange={(label) => set({ label })}
          />
          <Select
            label={t`To`}
            options={people}
            value={target}
            error={source === target ? t`A line joins two different people.` : undefined}
            onChange={(target) => set({ target })}
          />
        </>
      )}
      <Switch label={t`It goes both ways`} checked={mutual} onChange={(mutual) => set({ mutual })} />
      <Select
        label={t`Who knows`}
        hint={
          unseen && readers !== "narrator"
            ? t`No player sees it until ${unseen.name} is revealed.`
            : undefined
        }
        options={readerships(readers)}
        value={readers}
        onChange={(readers) => set({ readers })}
      />
      {line && (
        <Button variant="danger" icon="trash" onClick={() => finish(remove("relationships", line.id))}>
          {t`Rub it out`}
        </Button>
      )}
    </FormDialog>
  );
}

function readerships(chosen: string) {
  const table = { value: "table", label: t`The whole table` };
  if (!narrating.value) return [table, { value: ownSeat.value?.id ?? "", label: t`The narrator and I` }];
  const players = rows("seats").filter(({ id, role }) => role === "player" || id === chosen);
  return [
    { value: "narrator", label: t`Only the narrator` },
    table,
    ...players.map(({ id, name }) => ({ value: id, label: t`The narrator and ${name}` })),
  ];
}
