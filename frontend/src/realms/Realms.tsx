import { useState } from "preact/hooks";
import { find, narrating, rows, screen } from "../campaign/state";
import { listed, plural, t } from "../language";
import { match } from "../router";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { NewRealmDialog } from "./NewRealmDialog";
import { RealmEmblem } from "./RealmEmblem";
import { RealmPage } from "./RealmPage";
import { nameOf, type Realm, visitorsTo } from "./realms";

export function Realms() {
  const open = find("realms", match("/c/:id/lore/realms/:realm")?.realm);
  return open ? <RealmPage key={open.id} realm={open} /> : <Atlas />;
}

function Atlas() {
  const [beginning, begin] = useState(false);
  const realms = rows("realms");
  const action = narrating.value && (
    <Button variant={realms.length > 0 ? "secondary" : "primary"} icon="plus" onClick={() => begin(true)}>
      {t`Open a realm book`}
    </Button>
  );
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Other realms`}>
        {realms.length === 0 ? (
          <EmptyState title={t`Only the mundane world, so far`} action={action}>
            {t`When the tale first needs somewhere stranger, the narrator opens a realm book and you all fill it in.`}
          </EmptyState>
        ) : (
          <>
            {realms.map((realm) => (
              <Card key={realm.id} href={screen(`lore/realms/${realm.id}`)} class="row">
                <RealmEmblem book={realm.book} />
                <span class="grow">
                  <h3>{nameOf(realm)}</h3>
                  <span class="aside small">{news(realm)}</span>
                </span>
              </Card>
            ))}
            {action}
          </>
        )}
      </Section>
      {beginning && <NewRealmDialog onClose={() => begin(false)} />}
    </>
  );
}

function news(realm: Realm) {
  if (realm.stage !== "made") return t`${realm.book_name}, still being made`;
  const names = visitorsTo(realm).map(({ true_name }) => true_name);
  if (names.length === 0) return realm.book_name;
  return plural(names.length, "{1} is there", "{1} are there", listed(names));
}
