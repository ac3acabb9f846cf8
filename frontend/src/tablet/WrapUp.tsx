import { useState } from "preact/hooks";
import { hosting } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { heroineOf, type Story } from "../story/cast";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";

/** The host's short way to the conclusion, for bedtime. */
export function WrapUp({ story }: { story: Story }) {
  const [asking, setAsking] = useState(false);
  const deeds = story.turns?.find(({ seat }) => seat === null)?.deeds;
  if (!hosting.value || !deeds?.some(({ verb, open }) => verb === "wrap-up" && open)) return null;
  return (
    <>
      <Button variant="quiet" icon="moon" onClick={() => setAsking(true)}>
        {t`Wrap up now`}
      </Button>
      {asking && (
        <Confirm
          title={t`Time to bring her home?`}
          confirmLabel={t`Go to the ending`}
          onConfirm={() => withUndo(act("wrap-up", {}))}
          onClose={() => setAsking(false)}
        >
          <p>
            {t`We skip ahead to the conclusion, and ${heroineOf(story)} goes home. It takes a few minutes.`}
          </p>
          <p class="aside">{t`To go on another day instead, just stop. The story keeps its place.`}</p>
        </Confirm>
      )}
    </>
  );
}
