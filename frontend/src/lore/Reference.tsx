import type { ComponentChildren } from "preact";
import { screen } from "../campaign/state";
import { t } from "../language";
import { mentioning, originWords } from "../sheet/search";
import { BackLink } from "../ui/BackLink";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { Entry, Provenance } from "./Entry";
import type { Topic } from "./primer";

const FEW = 3;

export interface Found {
  words: string[];
  draw: (open: boolean) => ComponentChildren;
}

export type Chapters = [title: string, entries: Found[]][];

interface Props {
  label: string;
  placeholder: string;
  draft: string;
  /** The title to show when nothing is found. Left out while there is more to load. */
  nothing?: string;
  chapters: (search: string) => Chapters;
}

/** Entries under headings, with a search that brings the best of them to the top. */
export function Reference({ label, placeholder, draft, nothing, chapters }: Props) {
  const [search, setSearch] = useDraft(draft, "");
  const searching = search.trim() !== "";
  const mentions = mentioning(search);
  const named = ({ words: [name = ""] }: Found) => Number(mentions(name));
  const found = chapters(search.trim())
    .map(([title, all]) => ({
      title,
      entries: all.filter(({ words }) => mentions(...words)).sort((a, b) => named(b) - named(a)),
    }))
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => Math.max(...b.entries.map(named)) - Math.max(...a.entries.map(named)));
  const count = found.flatMap(({ entries }) => entries).length;
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <TextField label={label} type="search" placeholder={placeholder} value={search} onInput={setSearch} />
      {count === 0 && nothing && (
        <EmptyState title={nothing}>{t`Try fewer words, or ask the narrator.`}</EmptyState>
      )}
      <div class="grid">
        {found.map(({ title, entries }) => (
          <Section key={title} title={title}>
            <div class="list">{entries.map(({ draw }) => draw(searching && count <= FEW))}</div>
          </Section>
        ))}
      </div>
    </>
  );
}

export function topic({ name, note, lines, ...origin }: Topic, more?: ComponentChildren): Found {
  return {
    words: [name, ...lines, originWords(origin.origin)],
    draw: (open) => (
      <Entry key={name} name={name} note={note} open={open}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Provenance of={origin} />
        {more}
      </Entry>
    ),
  };
}
