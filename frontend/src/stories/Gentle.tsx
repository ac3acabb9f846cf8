import { campaign } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { updateCampaign } from "../campaign/writes";
import { t } from "../language";
import { Switch } from "../ui/Switch";

export function Gentle() {
  return (
    <Switch
      label={t`Gentle ideas, for young players`}
      hint={t`Nothing too frightening is suggested.`}
      checked={Boolean(campaign.value?.options.gentle)}
      onChange={(gentle) => withUndo(updateCampaign({ options: { gentle } }))}
    />
  );
}
