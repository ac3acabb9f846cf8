import { computed } from "@preact/signals";
import { campaign, hosting, narrating, playingHeroine, rows } from "../campaign/state";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";

export const editsHomebrew = computed(() => narrating.value || (playingHeroine.value && hosting.value));

/** The admin's form for an entry of this campaign's, or with no key, for a new one. */
export function formFor(section: string, key?: string) {
  const query = new URLSearchParams({ campaign: campaign.value?.id ?? "", section, ...(key && { key }) });
  return `/admin/campaigns/homebrewentry/add/?${query}`;
}

/** Tells everybody where the table has its own version of an entry, and takes the narrator to its form. */
export function ChangeThis({ section, entry }: { section: string; entry: string }) {
  const ours = rows("homebrew").find((row) => row.section === section && row.key === entry);
  if (!(ours?.overrides || editsHomebrew.value)) return null;
  return (
    <p class="row wrap tight small">
      {ours?.overrides && <Badge>{t`Changed at this table`}</Badge>}
      {editsHomebrew.value && (
        <Button variant="quiet" icon="quill" href={formFor(section, entry)}>
          {ours ? t`Edit my version` : t`Change this for my campaign`}
        </Button>
      )}
    </p>
  );
}
