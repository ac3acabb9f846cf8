import { narrating, screen } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";

export function BookSection() {
  return (
    <Section title={t`Print the book`}>
      <p>{t`The whole campaign as a book to bind, with a cover, the cast and a chapter for each session.`}</p>
      <p class="aside">
        {narrating.value
          ? t`The players' edition holds only what the whole table can see. The narrator's adds your secrets. Private notes are never printed.`
          : t`It holds only what the whole table can see. Private notes are never printed.`}
      </p>
      <div class="row tight wrap">
        <Button href={screen("book")}>{t`The players' edition`}</Button>
        {narrating.value && <Button href={screen("book/narrator")}>{t`The narrator's edition`}</Button>}
      </div>
    </Section>
  );
}
