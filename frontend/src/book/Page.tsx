import type { Schemas } from "../api/types";
import { ClockFace } from "../art/ClockFace";
import { Flourish } from "../art/Flourish";
import { Likeness } from "../art/Likeness";
import { RoleEmblem } from "../art/RoleEmblem";
import { t } from "../language";
import { classes } from "../ui/classes";

export type BookPage = Schemas["BookPage"];

const LINE_LETTERS = 90;

interface Props {
  page: BookPage;
  look: "entry" | "chapter" | "sheet";
  /** Its part has the same title, and has said so. */
  untitled?: boolean;
}

export function Page({ page, look, untitled }: Props) {
  const { id, kind, title, played_at, picture_url, picture_size } = page;
  const label = [page.label, page.secret && t`Secret`].filter(Boolean).join(" · ");
  const aside = played_at ? new Date(played_at).toLocaleDateString([], { dateStyle: "long" }) : page.aside;
  return (
    <article
      id={`page-${id}`}
      class={classes(`book-${look}`, opensAtLength(page) && "illuminated")}
      data-kind={kind}
    >
      {!untitled && (
        <header>
          {page.emblem && <Face page={page} />}
          <div>
            {label && <p class="book-label">{label}</p>}
            <h2>{title}</h2>
            {aside && <p class="book-aside">{aside}</p>}
          </div>
          {look === "chapter" && <Flourish width={150} />}
        </header>
      )}
      {picture_size && picture_url && (
        <div class="book-text">
          <img src={picture_url} alt={title} width={picture_size[0]} height={picture_size[1]} />
        </div>
      )}
      <div class="book-passages">
        {page.passages.map((passage, index) => (
          <Passage key={index} {...passage} />
        ))}
      </div>
    </article>
  );
}

/** Whether its first paragraph has the two lines that a large initial needs. */
function opensAtLength({ passages }: BookPage) {
  const opening = /<p>(.*?)<\/p>/s.exec(passages[0]?.html ?? "")?.[1] ?? "";
  return opening.replace(/<[^>]*>/g, "").length > LINE_LETTERS;
}

function Face({ page: { emblem, kind, picture_url } }: { page: BookPage }) {
  if (kind === "heroines") return <RoleEmblem role="heroine" />;
  if (kind === "companions") return <RoleEmblem role="companion" />;
  return <Likeness of={{ storybook: emblem, portrait_url: picture_url }} />;
}

function Passage({ heading, aside, html, clock }: Schemas["BookPassage"]) {
  return (
    <section class={classes("book-passage", clock && "book-clock")}>
      {heading && (
        <header>
          {clock && <ClockFace hour={clock.hour} events={clock.events.map((hour) => ({ hour }))} />}
          <div>
            <h3>{heading}</h3>
            {aside && <p class="book-aside">{aside}</p>}
          </div>
        </header>
      )}
      <div class="book-text" dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
