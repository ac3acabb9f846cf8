import { t } from "../language";
import "./Shelves.css";
import type { ComponentChildren, ComponentType } from "preact";
import { Icon, type IconName } from "../art/Icon";
import { screen } from "../campaign/state";
import { lazy, match } from "../router";
import { Card } from "../ui/Card";
import { Section } from "../ui/Section";
import { useBookmark } from "./useBookmark";

export interface Shelf {
  page: string;
  title: string;
  blurb: string;
  icon: IconName;
  Screen: ComponentType;
}

/** Shelves, under their headings. */
export type Bookcases = [heading: string, shelves: Shelf[]][];

const Search = lazy(() => import("../search/Search").then((m) => m.Search));

export function Shelves({ bookcases, children }: { bookcases: Bookcases; children?: ComponentChildren }) {
  if (useBookmark()) return null;
  if (match("/c/:id/lore/search/*")) return <Search />;
  const shelves = bookcases.flatMap(([, shelves]) => shelves);
  const open = shelves.find(({ page }) => match(`/c/:id/lore/${page}/*`));
  if (open) return <open.Screen />;
  return (
    <Section title={t`Lore`}>
      <a class="shelf-search row" href={screen("lore/search")}>
        <Icon name="search" />
        {t`Search everything`}
      </a>
      <div class="bookcases stack">
        {bookcases.map(([heading, shelves]) => (
          <nav key={heading} class="stack tight" aria-label={heading}>
            <h3 class="rubric">{heading}</h3>
            <Card class="bookcase list">
              {shelves.map(({ page, title, blurb, icon }) => (
                <a key={page} href={screen(`lore/${page}`)} class="row">
                  <Icon name={icon} size={24} />
                  <span class="grow">
                    <strong>{title}</strong> <span class="aside small">{blurb}</span>
                  </span>
                  <Icon name="chevron" size={18} />
                </a>
              ))}
            </Card>
          </nav>
        ))}
      </div>
      {children}
    </Section>
  );
}
