import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { screen } from "../campaign/state";
import { plural, t } from "../language";
import { query } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { AddHandout } from "./AddHandout";
import { addressOf } from "./address";
import { Page } from "./Page";
import { SecretBadge } from "./Readers";
import { cursorOf, listHandouts, listNotes, NOTES_PER_PAGE, useLive } from "./reading";

const PICTURES_AT_FIRST = 4;

export function Contents() {
  const cursor = Number(query.value.get("before")) || undefined;
  const { data, refusal } = useLive(() => listNotes(cursor, NOTES_PER_PAGE), [cursor]);
  return (
    <Page back={[t`Lore`, screen("lore")]} refusal={refusal}>
      <Section title={t`The journal`}>
        <div class="journal-deeds row tight wrap">
          <Button variant="primary" icon="quill" href={screen("lore/journal/new")}>
            {t`Write a note`}
          </Button>
          <AddHandout />
        </div>
        {data?.results.length === 0 && (
          <EmptyState title={t`No notes yet`}>
            {t`Who was that fairy, and what did you promise her? Write it down, for everybody or just for you.`}
          </EmptyState>
        )}
        {data && data.results.length > 0 && (
          <Card class="journal-lines list">
            {data.results.map(({ id, title, audience, opening }) => (
              <a key={id} class="row tight" href={addressOf("notes", id)}>
                <span class="grow">
                  <strong>{title}</strong> <SecretBadge audience={audience} />
                  <span class="journal-opening muted small">{opening}</span>
                </span>
                <Icon name="chevron" size={18} />
              </a>
            ))}
          </Card>
        )}
        <div class="row tight wrap">
          {cursor && <Button href={screen("lore/journal")}>{t`The latest`}</Button>}
          {data?.next && (
            <Button
              href={screen(`lore/journal?before=${cursorOf(data.next)}`)}
              onClick={() => scrollTo(0, 0)}
            >
              {t`Earlier notes`}
            </Button>
          )}
          <Button variant="quiet" icon="person" href={screen("lore/journal/names")}>
            {t`People, places and things`}
          </Button>
        </div>
      </Section>
      <Pictures />
    </Page>
  );
}

function Pictures() {
  const [all, showAll] = useState(false);
  const { data: handouts = [] } = useLive(() => listHandouts());
  if (handouts.length === 0) return null;
  const shown = all ? handouts : handouts.slice(0, PICTURES_AT_FIRST);
  return (
    <Section title={t`Pictures`}>
      <div class="handouts">
        {shown.map(({ id, title, audience, picture_url }) => (
          <Card key={id} href={addressOf("handouts", id)} class="stack tight small">
            <img src={picture_url} alt="" loading="lazy" />
            <span>
              <strong class="handout-title">{title}</strong> <SecretBadge audience={audience} />
            </span>
          </Card>
        ))}
      </div>
      {shown.length < handouts.length && (
        <Button onClick={() => showAll(true)}>
          {plural(handouts.length, "All {0} picture", "All {0} pictures")}
        </Button>
      )}
    </Section>
  );
}
