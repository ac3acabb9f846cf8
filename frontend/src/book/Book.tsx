import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Flourish } from "../art/Flourish";
import { Frontispiece } from "../art/Frontispiece";
import { t } from "../language";
import { type BookPage, Page } from "./Page";
import { type Paper, pageNumbers, usePaper } from "./paper";

type Bound = Schemas["Book"];
type Part = Schemas["BookPart"];

export function Book({ book, edition, paper }: { book: Bound; edition: string; paper: Paper }) {
  const element = useRef<HTMLDivElement>(null);
  const [numbers, setNumbers] = useState<Record<string, number>>({});
  usePaper(paper, book.title);
  useLayoutEffect(() => {
    const count = () => element.current && setNumbers(pageNumbers(element.current));
    count();
    document.fonts.addEventListener("loadingdone", count);
    return () => document.fonts.removeEventListener("loadingdone", count);
  }, [book, paper]);
  return (
    <div ref={element} class="book">
      <Cover book={book} edition={edition} />
      <Contents book={book} numbers={numbers} />
      {book.parts.map((part, index) => (
        <section key={part.title} id={`part-${index}`} class="book-part" data-kind={part.kind}>
          {!inChapters(part) && (
            <header class="book-heading">
              {part.kind === "appendix" && <p class="book-label">{t`Appendix ${letterOf(part, book)}`}</p>}
              <h2>{part.title}</h2>
              <Flourish width={150} />
            </header>
          )}
          {part.pages.map((page) => (
            <Page key={page.id} page={page} look={lookOf(page, part)} untitled={isList(page)} />
          ))}
        </section>
      ))}
    </div>
  );
}

function Cover({ book, edition }: { book: Bound; edition: string }) {
  const days = book.parts.flatMap((part) => part.pages.flatMap((page) => page.played_at ?? [])).sort();
  const [first, last] = [days[0], days.at(-1)].flatMap((day) =>
    day ? new Date(day).toLocaleDateString([], { month: "long", year: "numeric" }) : [],
  );
  return (
    <header class="book-cover">
      <p class="book-label">{book.game === "heroine" ? t`Tales of Heroine` : t`A tale of Midsummer`}</p>
      <h1 class={book.title.length > 50 ? "long" : undefined}>{book.title}</h1>
      <Frontispiece />
      <div>
        <p class="book-tellers">{book.tellers}</p>
        <p class="book-aside">{first === last ? first : t`${first} to ${last}`}</p>
      </div>
      <p class="book-label">{edition}</p>
    </header>
  );
}

function Contents({ book, numbers }: { book: Bound; numbers: Record<string, number> }) {
  const line = (id: string, words: string) => (
    <a href={`#${id}`}>
      <span>{words}</span>
      <span class="book-folio">{numbers[id]}</span>
    </a>
  );
  return (
    <nav class="book-contents" aria-label={t`Contents`}>
      <header class="book-heading">
        <h2>{t`Contents`}</h2>
        <Flourish width={150} />
      </header>
      {book.parts.length === 0 && (
        <p class="book-aside">{t`Nothing is written yet. Play, and the pages will fill.`}</p>
      )}
      <ol>
        {book.parts.map((part, index) => (
          <li key={part.title}>
            {line(
              `part-${index}`,
              part.kind === "appendix" ? `${letterOf(part, book)}. ${part.title}` : part.title,
            )}
            <ol>
              {part.pages
                .filter((page) => lookOf(page, part) !== "entry")
                .map((page) => (
                  <li key={page.id}>
                    {line(`page-${page.id}`, [page.label, page.title].filter(Boolean).join(": "))}
                  </li>
                ))}
            </ol>
          </li>
        ))}
      </ol>
      <p class="book-aside">{t`Left out of this book: ${book.left_out.join(" ")}`}</p>
    </nav>
  );
}

function inChapters(part: Part) {
  return part.kind === "chapters" || part.kind === "tales";
}

function isList(page: BookPage) {
  return page.id === page.kind;
}

function lookOf(page: BookPage, part: Part) {
  if (inChapters(part)) return "chapter";
  return page.kind === "adversaries" ? "sheet" : "entry";
}

function letterOf(appendix: Part, book: Bound) {
  return String.fromCharCode(65 + book.parts.filter((part) => part.kind === "appendix").indexOf(appendix));
}
