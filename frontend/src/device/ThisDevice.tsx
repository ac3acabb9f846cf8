import { t } from "../language";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { Install } from "./Install";
import { canStayAwake, chooseToStayAwake, staysAwake } from "./wakeLock";

export function ThisDevice() {
  return (
    <Section title={t`This device`}>
      <p class="aside">
        {t`It keeps a copy of your tables, for when the network drops. Signing out clears it.`}
      </p>
      {canStayAwake && (
        <Switch
          label={t`Keep the screen awake during a session`}
          checked={staysAwake.value}
          onChange={chooseToStayAwake}
        />
      )}
      <Install />
    </Section>
  );
}
