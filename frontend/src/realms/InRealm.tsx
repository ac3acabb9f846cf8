import type { ComponentChildren } from "preact";
import { screen } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { ExperienceTrack } from "../ui/ExperienceTrack";
import { RealmEmblem } from "./RealmEmblem";
import { MARKS_TO_IMPROVE, type Realm } from "./realms";

/** The frame round the moves that a realm lends to whoever is there. */
export function InRealm({ realm, children }: { realm: Realm; children: ComponentChildren }) {
  return (
    <Card variant="gilded" class="fairytale-move stack tight">
      <div class="row">
        <RealmEmblem book={realm.book} size={48} />
        <div class="grow">
          <h2>{t`In ${realm.true_name}`}</h2>
          <ExperienceTrack value={realm.experience} max={MARKS_TO_IMPROVE} />
        </div>
      </div>
      {children}
      <Button variant="quiet" href={screen(`lore/realms/${realm.id}`)}>
        {t`The realm, and the ways home`}
      </Button>
    </Card>
  );
}
