import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Row } from "../api/types";
import { campaign, rows } from "../campaign/state";
import { create, remove } from "../campaign/writes";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { Section } from "../ui/Section";
import { WrittenList } from "../ui/WrittenList";

const KINDS = [
  {
    kind: "line",
    title: t`Lines`,
    adding: t`A new line`,
    about: t`These never come into the story.`,
    example: { midsummer: t`Harm to children`, heroine: t`Spiders` },
  },
  {
    kind: "veil",
    title: t`Veils`,
    adding: t`A new veil`,
    about: t`These may happen, but out of sight.`,
    example: { midsummer: t`Torture`, heroine: t`An animal getting hurt` },
  },
] as const;

export function Boundaries() {
  const [leaving, setLeaving] = useState<Row<"boundaries">>();
  return (
    <>
      <p class="prose">
        {t`Anybody can add to these, at any time, and Fablekeep keeps no record of who did. The same goes for the pause button at the top of every screen.`}
      </p>
      <div class="grid">
        {KINDS.map(({ kind, title, adding, about, example }) => (
          <Section key={kind} title={title}>
            <p class="aside">{about}</p>
            <WrittenList
              lines={rows("boundaries").filter((boundary) => boundary.kind === kind)}
              label={adding}
              placeholder={example[campaign.value?.game ?? "midsummer"]}
              draft={`${kind}:${campaign.value?.id}`}
              onAdd={(text) => create("boundaries", { kind, text })}
              onRemove={setLeaving}
            />
          </Section>
        ))}
      </div>
      {leaving && (
        <Confirm
          title={leaving.kind === "line" ? t`Remove this line?` : t`Remove this veil?`}
          confirmLabel={t`Remove it`}
          danger
          onConfirm={() => orExplain(remove("boundaries", leaving.id))}
          onClose={() => setLeaving(undefined)}
        >
          <p>{t`“${leaving.text}”`}</p>
          <p class="aside">{t`Somebody asked for this. If it was not you, ask the table first.`}</p>
        </Confirm>
      )}
    </>
  );
}
