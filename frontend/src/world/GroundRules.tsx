import { campaign, playingHeroine, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove } from "../campaign/writes";
import { t } from "../language";
import { Section } from "../ui/Section";
import { WrittenList } from "../ui/WrittenList";

export function GroundRules() {
  return (
    <Section title={t`Ground rules`}>
      <p class="aside">{t`Whatever you all agree, about the story or about the table.`}</p>
      <WrittenList
        lines={rows("agreements")}
        label={t`A new ground rule`}
        placeholder={playingHeroine.value ? t`One person talks at a time` : t`No stealing from friends`}
        draft={`ground-rule:${campaign.value?.id}`}
        onAdd={(text) => create("agreements", { text })}
        onRemove={({ id }) => withUndo(remove("agreements", id))}
      />
    </Section>
  );
}
