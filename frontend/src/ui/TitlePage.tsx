import "./TitlePage.css";
import type { ComponentChildren } from "preact";
import { Flourish } from "../art/Flourish";
import { Frontispiece } from "../art/Frontispiece";
import { useDocumentTitle } from "./useDocumentTitle";
import { useTurnedPage } from "./useTurnedPage";

interface Props {
  title: string;
  tagline?: string;
  game?: string;
  children?: ComponentChildren;
}

const LONG_TITLE = 18;

export function TitlePage({ title, tagline, game, children }: Props) {
  useDocumentTitle(title);
  const page = useTurnedPage();
  return (
    <main ref={page} class="title-page" data-game={game}>
      <Frontispiece />
      <div class="title-page-text stack">
        <div class="stack tight centered">
          <h1 class={title.length > LONG_TITLE ? "long" : undefined}>{title}</h1>
          <Flourish />
          {tagline && <p class="aside">{tagline}</p>}
        </div>
        {children}
      </div>
    </main>
  );
}
