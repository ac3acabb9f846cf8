import { listed, rich, t } from "../language";
import "../ui/DiceResult.css";
import "./Record.css";
import type { ComponentChildren } from "preact";
import type { Row } from "../api/types";
import { Icon, type IconName } from "../art/Icon";
import { rows } from "../campaign/state";
import { chapterTemplates, waysIn } from "../ideas/catalog";
import { classes } from "../ui/classes";
import { headline } from "./Afflictions";
import {
  challengeIn,
  chaptersOf,
  companionCalled,
  foeOf,
  heroineOf,
  movesIn,
  type Story,
  shortNameOf,
} from "./cast";
import { Happening } from "./Happening";
import { OwnPassage } from "./OwnPassage";
import { CompanionMove, Dice } from "./Rolls";
import { SECRETS, secretsOf, wordsOf } from "./Secrets";
import { HEROISM, MOVES, outcome, SUCCESS } from "./words";

interface Props {
  story: Story;
  /** The ids of rows that the screen shows already. */
  omitting?: string[];
}

/** The story so far, a leaf for each chapter. The one that is being played lies open. */
export function Record({ story, omitting = [] }: Props) {
  const closing = story.phase === "conclusion" || story.phase === "ended";
  const revealed = secretsOf(story).filter(({ audience }) => audience === "table");
  const wayIn = waysIn().find(({ key }) => key === story.way_in)?.name;
  const verdicts = [story.heroism && HEROISM[story.heroism], story.success && SUCCESS[story.success]];
  return (
    <>
      {story.hope && <Fact name={t`We hope`}>{story.hope}</Fact>}
      {revealed.map((secret) => (
        <Fact key={secret.id} name={SECRETS[secret.kind]}>
          {wordsOf(secret)}
        </Fact>
      ))}
      <div>
        <Leaf
          mark={<Icon name="gateway" />}
          title={t`The beginning`}
          gist={wayIn}
          open={story.phase === "introduction"}
        >
          {inOrder([...entrances(story, null), ...passages(story, ({ phase }) => phase === "introduction")])}
        </Leaf>
        {chaptersOf(story).map((chapter) => (
          <ChapterLeaf
            key={chapter.id}
            story={story}
            chapter={chapter}
            omitting={omitting}
            open={!closing && chapter.number === story.chapter}
          />
        ))}
        {closing && (
          <Leaf
            mark={<Icon name="home" />}
            title={t`The ending`}
            gist={verdicts.filter(Boolean).join(" · ")}
            open
          >
            {inOrder(passages(story, ({ phase }) => phase === "conclusion"))}
          </Leaf>
        )}
      </div>
    </>
  );
}

function Fact({ name, children }: { name: string; children: string }) {
  return (
    <p class="small">
      <span class="rubric">{name}</span> {children}
    </p>
  );
}

interface LeafProps {
  mark: ComponentChildren;
  title: string;
  gist?: string;
  band?: string;
  open: boolean;
  children: ComponentChildren[];
}

function Leaf({ mark, title, gist, band, open, children }: LeafProps) {
  return (
    <details class="leaf" open={open && children.length > 0}>
      <summary>
        <span class={classes("leaf-number", band && `dice-result ${band}`)} aria-hidden="true">
          {mark}
        </span>
        <span class="grow">
          <strong>{title}</strong> <span class="leaf-gist">{gist}</span>
        </span>
        <Icon name="chevron" />
      </summary>
      <div class="stack">
        {children.length > 0 ? children : <p class="aside small">{t`Nothing is written here.`}</p>}
      </div>
    </details>
  );
}

interface ChapterProps extends Required<Props> {
  chapter: Row<"chapters">;
  open: boolean;
}

function ChapterLeaf({ story, chapter, omitting, open }: ChapterProps) {
  const challenge = challengeIn(chapter);
  const result = challenge && outcome(challenge);
  const title = chapter.title || chapterTemplates().find(({ key }) => key === chapter.template)?.name;
  const here = (row: { id: string; chapter: string | null }) =>
    row.chapter === chapter.id && !omitting.includes(row.id);
  const narrator = shortNameOf(chapter.narrator);
  const foe = chapter.featured && t`${foeOf(story)} appeared.`;
  return (
    <Leaf
      mark={chapter.number}
      title={title ? t`Chapter ${chapter.number}: ${title}` : t`Chapter ${chapter.number}`}
      gist={challenge && here(challenge) ? result?.words : undefined}
      band={result?.band}
      open={open}
    >
      {inOrder([
        note(chapter, "quill", [t`Narrated by ${narrator}.`, foe].filter(Boolean).join(" ")),
        ...entrances(story, chapter.id),
        ...movesIn(chapter)
          .filter(here)
          .map((move) => at(move, <CompanionMove key={move.id} story={story} move={move} />)),
        ...rows("choices").filter(here).map(choiceNote),
        ...rows("afflictions")
          .filter(here)
          .map((affliction) =>
            note(
              affliction,
              affliction.from_seat ? "parted" : "bandage",
              `${headline(story, affliction)} ${affliction.text}`,
            ),
          ),
        ...(challenge && here(challenge) ? [challengeNote(story, challenge)] : []),
        ...passages(story, here),
      ])}
    </Leaf>
  );
}

interface Placed {
  position: number;
  view: ComponentChildren;
}

function at({ position }: { position: number }, view: ComponentChildren): Placed {
  return { position, view };
}

function inOrder(placed: Placed[]) {
  return placed.sort((a, b) => a.position - b.position).map(({ view }) => view);
}

function note(row: { id: string; position: number }, icon: IconName, words: string) {
  return at(
    row,
    <Happening key={row.id} art={<Icon name={icon} size={24} />}>
      {words}
    </Happening>,
  );
}

function choiceNote(choice: Row<"choices">) {
  const options = choice.options.map(({ text }) => t`“${text}”`);
  const answer =
    choice.chosen === null ? t`${listed(options, "or")}?` : t`The choice was ${options[choice.chosen]}.`;
  return note(choice, "signpost", `${choice.text} ${answer}`);
}

function challengeNote(story: Story, challenge: Row<"challenges">) {
  return at(
    challenge,
    <Happening key={challenge.id} art={<Dice faces={challenge.dice} size={28} />}>
      {rich`${<strong>{heroineOf(story)}</strong>} chose ${<strong>{MOVES[challenge.move]}</strong>}: ${challenge.working}.`}
    </Happening>,
  );
}

function entrances(story: Story, chapter: string | null) {
  return rows("appearances")
    .filter((appearance) => appearance.story === story.id && appearance.chapter === chapter)
    .map((each) => note(each, "person", t`${companionCalled(each.companion)} joined the story.`));
}

function passages(story: Story, belongs: (passage: Row<"passages">) => boolean) {
  return rows("passages")
    .filter((passage) => passage.story === story.id && belongs(passage))
    .map((passage) => at(passage, <OwnPassage key={passage.id} passage={passage} />));
}
