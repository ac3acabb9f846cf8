import { t } from "../language";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Mentions, Page } from "./Page";
import { listLinkable, useLive } from "./reading";

const PARTS = [
  { title: t`People`, kinds: ["characters", "npcs", "heroines", "companions", "antagonists"] },
  { title: t`Places`, kinds: ["realms", "worlds"] },
  { title: t`Things`, kinds: ["items"] },
];

/** The index at the back of the book. */
export function Names() {
  const { data, refusal } = useLive(listLinkable);
  const sorted = [...(data ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  const parts = PARTS.map(({ title, kinds }) => ({
    title,
    things: sorted.filter(({ kind }) => kinds.includes(kind)),
  })).filter(({ things }) => things.length > 0);
  return (
    <Page refusal={refusal}>
      {data && parts.length === 0 && (
        <EmptyState title={t`Nobody yet`}>{t`Everybody in the story gets a page here.`}</EmptyState>
      )}
      {parts.map(({ title, things }) => (
        <Section key={title} title={title}>
          <Mentions things={things} />
        </Section>
      ))}
    </Page>
  );
}
