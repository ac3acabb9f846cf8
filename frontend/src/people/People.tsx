import { DeleteCampaign } from "../bin/DeleteCampaign";
import { campaign, hosting, playingHeroine } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { updateCampaign } from "../campaign/writes";
import { t } from "../language";
import { PaperLink } from "../paper/PaperLink";
import { Columns, Half } from "../table/Columns";
import { Section } from "../ui/Section";
import { Invites } from "./Invites";
import { OptionFields } from "./OptionFields";
import { Rename } from "./Rename";
import { Seats } from "./Seats";

export function People() {
  if (!campaign.value) return null;
  return (
    <Columns>
      <Half>
        {hosting.value && <Invites />}
        <Seats />
      </Half>
      <Half>
        <Section title={t`The campaign`}>
          <Rename
            label={t`Campaign name`}
            of={campaign.value}
            onRename={(name) => updateCampaign({ name })}
          />
          {!playingHeroine.value && (
            <>
              <OptionFields
                options={campaign.value.options}
                onChange={(options) => withUndo(updateCampaign({ options }))}
              />
              <PaperLink />
            </>
          )}
          {hosting.value && <DeleteCampaign id={campaign.value.id} name={campaign.value.name} />}
        </Section>
      </Half>
    </Columns>
  );
}
