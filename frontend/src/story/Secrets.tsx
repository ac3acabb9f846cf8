import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { find, narrating, rows } from "../campaign/state";
import { themes } from "../ideas/catalog";
import { t } from "../language";
import { lazy } from "../router";
import { usePeek } from "../tablet/usePeek";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Confirm } from "../ui/Confirm";
import { actFor } from "./acting";
import type { Story } from "./cast";

const AntagonistDialog = lazy(() => import("../stories/AntagonistDialog").then((m) => m.AntagonistDialog));

export const SECRETS = { theme: t`The theme`, plan: t`The antagonist's plan` };
const REVEALING = { theme: t`Reveal the theme`, plan: t`Reveal the antagonist's plan` };

export function secretsOf(story: Story) {
  return rows("story-secrets").filter((secret) => secret.story === story.id);
}

export function wordsOf({ kind, text }: Row<"story-secrets">) {
  return kind === "theme" ? (themes().find(({ key }) => key === text)?.name ?? text) : text;
}

/** The theme and the antagonist's plan, behind a tap, since a neighbour can see this screen. */
export function Secrets({ story }: { story: Story }) {
  const [peeking, setPeeking] = usePeek();
  const [editing, setEditing] = useState(false);
  if (!narrating.value || story.phase === "ended") return null;
  return (
    <div class="stack tight">
      <Button icon="sparkle" aria-expanded={peeking} onClick={() => setPeeking(!peeking)}>
        {peeking ? t`Hide the secrets` : t`The narrator's secrets`}
      </Button>
      {peeking && (
        <Card class="stack">
          <Unveiled story={story} onEdit={() => setEditing(true)} />
        </Card>
      )}
      {editing && <AntagonistDialog story={story} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function Unveiled({ story, onEdit }: { story: Story; onEdit: () => void }) {
  const secrets = secretsOf(story);
  const antagonist = find("antagonists", story.antagonist);
  return (
    <>
      {secrets.length === 0 && (
        <p class="aside">
          {t`Who stands in her way, and what do they want? Will you scare, muddle or tempt her?`}
        </p>
      )}
      {secrets.map((secret) => (
        <Secret key={secret.id} story={story} secret={secret} />
      ))}
      <Button icon="quill" onClick={onEdit}>
        {antagonist || secrets.length > 0
          ? t`Change the antagonist or theme`
          : t`Choose an antagonist and theme`}
      </Button>
    </>
  );
}

function Secret({ story, secret }: { story: Story; secret: Row<"story-secrets"> }) {
  const [asking, setAsking] = useState(false);
  const theme = secret.kind === "theme" ? themes().find(({ key }) => key === secret.text) : undefined;
  return (
    <div class="stack tight">
      <div class="row">
        <h3 class="rubric grow">{SECRETS[secret.kind]}</h3>
        {secret.audience === "table" ? (
          <span class="aside small">{t`Everybody knows`}</span>
        ) : (
          <Button variant="quiet" aria-label={REVEALING[secret.kind]} onClick={() => setAsking(true)}>
            {t`Reveal`}
          </Button>
        )}
      </div>
      <p>
        {theme ? <strong>{theme.name}.</strong> : wordsOf(secret)} {theme?.text}
      </p>
      {theme?.tips?.map((tip) => (
        <p key={tip} class="aside small">
          {tip}
        </p>
      ))}
      {asking && (
        <Confirm
          title={REVEALING[secret.kind]}
          confirmLabel={t`Tell everybody`}
          onConfirm={() => actFor(story.narrator, "reveal-secret", { secret: secret.id })}
          onClose={() => setAsking(false)}
        >
          <p>{t`The whole table will read it now. Otherwise it comes out when the story ends.`}</p>
        </Confirm>
      )}
    </div>
  );
}
