import type { Row } from "../api/types";
import { Likeness } from "../art/Likeness";
import { find, screen } from "../campaign/state";
import { t } from "../language";
import { History } from "../timeline/History";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { holderOf, labelOf } from "./kinds";
import { Backlinks, Page } from "./Page";
import { getPage, type Linkable, useLive } from "./reading";

type Thing = Exclude<Linkable, "notes" | "handouts">;
type Facts = [name: string, words: string | undefined][];

const FACTS: { [K in Thing]: (row: Row<K>) => Facts } = {
  characters: (row) => [
    [t`Known as`, row.alias],
    [t`Storybook`, row.storybook_name],
    [t`Played by`, find("seats", row.seat)?.name],
    [t`Looks`, row.description],
    [t`Mundane life`, row.mundane_life],
  ],
  npcs: (row) => [
    [t`Goal`, row.goal],
    [t`Follows`, find("characters", row.follows)?.true_name],
  ],
  items: (row) => [
    [t`What it is`, row.description],
    [t`Tags`, row.tags.join(", ")],
    [t`Held by`, holderOf(row)],
  ],
  realms: (row) => [
    [t`Book`, row.book_name],
    [t`Notes`, row.notes],
  ],
  heroines: (row) => [
    [t`Looks`, row.look],
    [t`Her home`, row.home],
    [t`Struggle`, row.struggle],
  ],
  companions: (row) => [
    [t`Looks`, row.look],
    [t`Talent`, row.talent],
    [t`Flaw`, row.flaw],
    [t`Trouble`, row.trouble],
  ],
  antagonists: (row) => [[t`Looks`, row.look]],
  worlds: (row) => [[t`What it is like`, row.description]],
};

export function isThing(kind: string): kind is Thing {
  return Object.hasOwn(FACTS, kind);
}

/** The page of somebody, somewhere or something that a note can link to. */
export function ThingPage<K extends Thing>({ kind, id }: { kind: K; id: string }) {
  const { data, refusal } = useLive(() => getPage(kind, id));
  if (!data) return <Page refusal={refusal} />;
  const row: Row<Thing> = data.row;
  const facts = FACTS[kind](data.row).filter(([, words]) => words);
  return (
    <Page>
      <Card variant="gilded" class="stack">
        <div class="row">
          {"storybook" in row && <Likeness of={row} size={64} />}
          <div class="grow">
            <p class="rubric">{labelOf({ kind, secret: "audience" in row && row.audience !== "table" })}</p>
            <h2>{data.name}</h2>
          </div>
        </div>
        {facts.length > 0 && (
          <dl class="journal-facts stack tight">
            {facts.map(([name, words]) => (
              <div key={name}>
                <dt class="aside small">{name}</dt>
                <dd>{words}</dd>
              </div>
            ))}
          </dl>
        )}
      </Card>
      <div class="row tight wrap">
        <Button icon="quill" href={screen(`lore/journal/new?about=${kind}:${id}`)}>
          {t`Write a note`}
        </Button>
        {kind === "characters" && (
          <Button icon="sheet" href={screen(`sheet/${id}`)}>
            {t`The sheet`}
          </Button>
        )}
        {kind === "realms" && (
          <Button icon="gateway" href={screen(`lore/realms/${id}`)}>
            {t`The realm`}
          </Button>
        )}
      </div>
      <Backlinks from={data.backlinks} />
      <History kind={kind} id={id} />
    </Page>
  );
}
