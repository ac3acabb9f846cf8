import { useState } from "preact/hooks";
import { catalogItems } from "../api/catalog";
import type { Row } from "../api/types";
import { campaign, narrating, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { remove, update } from "../campaign/writes";
import { listed, t } from "../language";
import { Rule } from "../moves/Rule";
import { statName } from "../sheet/stats";
import { summary } from "../sheet/tags";
import { BackLink } from "../ui/BackLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { formFor } from "./ChangeThis";
import { MoveDialog } from "./MoveDialog";

const SORTS: Record<string, string> = {
  moves: t`Move`,
  items: t`Item`,
  storybooks: t`Storybook`,
  realm_books: t`Realm book`,
  narrator_moves: t`Narrator's move`,
  method_categories: t`Kind of method`,
  principles: t`Principle`,
};

export function Homebrew() {
  const [adding, setAdding] = useState(false);
  const moves = rows("homebrew").filter(isOwnMove);
  const others = rows("homebrew").filter((row) => !isOwnMove(row));
  const add = narrating.value && (
    <Button variant="quiet" icon="plus" aria-label={t`Add a move`} onClick={() => setAdding(true)}>
      {t`Add`}
    </Button>
  );
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Our own moves`} action={add}>
        {moves.length === 0 && (
          <EmptyState title={t`No moves of our own yet`}>
            {t`The narrator can make one up from a name, a line or two, and perhaps a stat.`}
          </EmptyState>
        )}
        <div class="grid">
          {moves.map((move) => (
            <CustomMove key={move.id} move={move} />
          ))}
        </div>
      </Section>
      {(others.length > 0 || narrating.value) && (
        <Section title={t`Items, books and changes`}>
          <div class="grid">
            {others.map((entry) => (
              <OtherEntry key={entry.id} entry={entry} />
            ))}
          </div>
          {narrating.value && (
            <Button icon="quill" href={`/admin/campaigns/homebrewentry/?campaign=${campaign.value?.id}`}>
              {t`Make or change anything`}
            </Button>
          )}
        </Section>
      )}
      {adding && <MoveDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function isOwnMove({ section, overrides }: Row<"homebrew">) {
  return section === "moves" && !overrides;
}

function OtherEntry({ entry }: { entry: Row<"homebrew"> }) {
  const { id, section, key, name, text, retired, overrides } = entry;
  const item = section === "items" && catalogItems()?.find((each) => each.key === key);
  return (
    <Card class="stack">
      <div>
        <h3>
          {name} {retired && <Badge>{t`Retired`}</Badge>}
        </h3>
        <p class="aside small">
          {[SORTS[section], overrides ? t`in place of the usual one` : t`made up at this table`]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      {item && <p class="small">{summary(item)}</p>}
      {section === "moves" ? <Rule move={key} /> : text && <p>{text}</p>}
      {narrating.value && (
        <div class="row wrap tight">
          <Button icon="quill" href={formFor(section, key)}>
            {t`Edit`}
          </Button>
          {overrides && (
            <Button variant="quiet" onClick={() => withUndo(remove("homebrew", id))}>
              {t`Go back to the usual`}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

function CustomMove({ move }: { move: Row<"homebrew"> }) {
  const [editing, setEditing] = useState(false);
  const { id, key, retired, for_everyone, stat } = move;
  const secret = move.audience !== "table";
  const holders = rows("characters").flatMap(({ moves, true_name }) =>
    moves.includes(key) ? true_name : [],
  );
  const whose = for_everyone && !retired ? t`Everybody` : listed(holders) || t`Nobody`;
  return (
    <Card class="stack">
      <div>
        <h3>
          {move.name} {secret && <Badge>{t`Secret`}</Badge>} {retired && <Badge>{t`Retired`}</Badge>}
        </h3>
        <p class="aside small">{[whose, stat && `+${statName(stat)}`].filter(Boolean).join(" · ")}</p>
      </div>
      <Rule move={key} />
      {narrating.value && !retired && !secret && (
        <Switch
          label={t`Everybody has it`}
          checked={for_everyone}
          onChange={(for_everyone) => withUndo(update("homebrew", id, { for_everyone }))}
        />
      )}
      {narrating.value && (
        <div class="row wrap tight">
          <Button icon="quill" onClick={() => setEditing(true)}>
            {t`Reword`}
          </Button>
          <Button href={formFor("moves", key)}>{t`Effects and picks`}</Button>
          {secret && (
            <Button onClick={() => withUndo(update("homebrew", id, { audience: "table" }))}>
              {t`Reveal`}
            </Button>
          )}
          <Button variant="quiet" onClick={() => withUndo(update("homebrew", id, { retired: !retired }))}>
            {retired ? t`Bring back` : t`Retire`}
          </Button>
        </div>
      )}
      {editing && <MoveDialog move={move} onClose={() => setEditing(false)} />}
    </Card>
  );
}
