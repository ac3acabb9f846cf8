import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { find, rows, screen, session } from "../campaign/state";
import { StartSessionDialog } from "../desk/SessionDialogs";
import { rich, t } from "../language";
import { match } from "../router";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Section } from "../ui/Section";
import { PaperSheet } from "./PaperSheet";

export function Paper() {
  const page = match("/c/:id/desk/paper/:character")?.character;
  const character = find("characters", page);
  if (character || page === "new") return <PaperSheet key={page} character={character} />;
  return (
    <>
      <BackLink to={screen("desk")}>{t`Back to the Desk`}</BackLink>
      <div class="grid">
        <Section title={t`Continue from paper`}>
          <p class="aside">
            {t`Copy each sheet just as it stands. No rule is checked, and nothing is gained twice.`}
          </p>
          {rows("characters").map(({ id, true_name, storybook, storybook_name }) => (
            <Card key={id} href={screen(`desk/paper/${id}`)} class="row">
              <Emblem of={storybook} size={44} />
              <span class="grow">
                <h3>{true_name}</h3>
                <span class="aside small">{t`${storybook_name} · Rewrite this sheet`}</span>
              </span>
              <Icon name="chevron" />
            </Card>
          ))}
          <Button variant="primary" icon="quill" href={screen("desk/paper/new")}>
            {t`Copy a new sheet`}
          </Button>
        </Section>
        <NextSession />
      </div>
    </>
  );
}

function NextSession() {
  const [starting, start] = useState(false);
  const last = session.value;
  return (
    <Section title={t`Where the tale stands`}>
      {last && last.status !== "ended" ? (
        <p role="status">
          {rich`Session ${last.number} is under way. ${<a href={screen("desk")}>{t`To the Desk`}</a>}`}
        </p>
      ) : (
        <>
          <p class="aside">{t`The sessions can go on from any number.`}</p>
          <Button onClick={() => start(true)}>{t`Start at session…`}</Button>
        </>
      )}
      {starting && <StartSessionDialog fromPaper onClose={() => start(false)} />}
    </Section>
  );
}
