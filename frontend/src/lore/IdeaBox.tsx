import { campaign } from "../campaign/state";
import { ChangeThis, editsHomebrew, formFor } from "../homebrew/ChangeThis";
import {
  chapterTemplates,
  everySuggestion,
  readyAntagonists,
  readyChoices,
  readyCompanions,
  type SuggestionKind,
  themes,
  waysIn,
} from "../ideas/catalog";
import { t } from "../language";
import { mentioning } from "../sheet/search";
import { Gentle } from "../stories/Gentle";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { Entry } from "./Entry";
import { type Chapters, type Found, Reference } from "./Reference";

const KINDS: Record<SuggestionKind, string> = {
  "heroine-name": t`Heroines' names`,
  "heroine-look": t`Heroines' looks`,
  home: t`Homes`,
  struggle: t`Struggles`,
  "everyday-conflict": t`Everyday problems`,
  "companion-name": t`Companions' names`,
  "companion-look": t`Companions' looks`,
  talent: t`Talents`,
  flaw: t`Flaws`,
  reason: t`Reasons to like her`,
  trouble: t`Troubles`,
  "antagonist-name": t`Antagonists' names`,
  plan: t`Wicked plans`,
  world: t`Other Worlds`,
  "helpful-event": t`Helpful events`,
  injury: t`Injuries`,
  division: t`Divisions`,
  ending: t`Endings to hope for`,
};

export function IdeaBox() {
  return (
    <>
      <Reference
        label={t`Search the ideas`}
        placeholder={t`Dragon, maze, hiccups…`}
        draft="lore:ideas"
        nothing={everySuggestion().length > 0 ? t`No idea like that yet` : undefined}
        chapters={chapters}
      />
      {editsHomebrew.value && <OurOwn />}
    </>
  );
}

function OurOwn() {
  return (
    <Section title={t`Make it yours`}>
      <Gentle />
      <div class="row wrap tight">
        <Button icon="plus" href={formFor("suggestions")}>
          {t`Add an idea`}
        </Button>
        <Button icon="quill" href={`/admin/campaigns/homebrewentry/?campaign=${campaign.value?.id}`}>
          {t`Make or change anything`}
        </Button>
      </div>
    </Section>
  );
}

function chapters(search: string): Chapters {
  return [
    [
      t`Chapters`,
      chapterTemplates().map((each) =>
        idea("chapter_templates", each, [
          [t`Where`, each.places],
          [t`Who`, each.characters],
          [t`The Challenge`, each.challenges],
        ]),
      ),
    ],
    [
      t`Ways into the Other World`,
      waysIn().map((each) => idea("ways_in", each, [[t`For example`, each.examples]])),
    ],
    [t`Themes`, themes().map((each) => idea("themes", each, [[t`For the narrator`, each.tips]]))],
    [
      t`Companions`,
      readyCompanions().map((each) =>
        idea("ready_companions", each, [
          [t`Look`, each.look],
          [t`Talent`, each.talent],
          [t`Flaw`, each.flaw],
          [t`Why they like her`, each.reason],
          [t`Trouble`, each.trouble],
        ]),
      ),
    ],
    [
      t`Antagonists`,
      readyAntagonists().map((each) =>
        idea("ready_antagonists", each, [
          [t`Look`, each.look],
          [t`Plan`, each.plan],
        ]),
      ),
    ],
    [
      t`Choices to offer`,
      readyChoices().map((each) => idea("ready_choices", each, [[t`Options`, each.options]])),
    ],
    [t`Bits and pieces`, Object.entries(KINDS).flatMap(([kind, title]) => pieces(kind, title, search))],
  ];
}

function idea(
  section: string,
  { key, name, text = "" }: { key: string; name: string; text?: string },
  facts: [title: string, lines: string | string[] | undefined][],
): Found {
  const given = facts
    .map(([title, lines]) => ({ title, lines: [lines ?? []].flat().filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0);
  return {
    words: [name, text, ...given.flatMap(({ lines }) => lines)],
    draw: (open) => (
      <Entry key={key} name={name} open={open}>
        {text && <p>{text}</p>}
        <dl class="idea-facts">
          {given.map(({ title, lines }) => (
            <div key={title}>
              <dt class="rubric">{title}</dt>
              {lines.map((line) => (
                <dd key={line}>{line}</dd>
              ))}
            </div>
          ))}
        </dl>
        <ChangeThis section={section} entry={key} />
      </Entry>
    ),
  };
}

function pieces(kind: string, title: string, search: string): Found[] {
  const mentions = mentioning(search);
  const found = everySuggestion().filter(
    (each) => each.kind === kind && mentions(title, each.name, each.text ?? ""),
  );
  if (found.length === 0) return [];
  const draw = (open: boolean) => (
    <Entry key={kind} name={title} open={open}>
      <ul class="list idea-pieces">
        {found.map(({ key, name, text }) => (
          <li key={key} class="row">
            <span class="grow">
              {name} {text && <span class="entry-note">{text}</span>}
            </span>
            {editsHomebrew.value && (
              <Button
                variant="quiet"
                class="small"
                href={formFor("suggestions", key)}
                aria-label={t`Change: ${name}`}
              >
                {t`Change`}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Entry>
  );
  return [{ words: [title, ...found.flatMap(({ name, text = "" }) => [name, text])], draw }];
}
