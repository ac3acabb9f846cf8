import "./Home.css";
import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { Emblem } from "../art/Emblem";
import { DeletedCampaigns } from "../bin/DeletedCampaigns";
import { Install } from "../device/Install";
import { wakings } from "../device/reach";
import { rich, t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Shell } from "../ui/Shell";
import { CampaignCard } from "./CampaignCard";
import { CodeForm } from "./CodeForm";
import { Credit } from "./Credit";
import type { Account } from "./me";
import { NewCampaignDialog } from "./NewCampaignDialog";
import { Refused } from "./Refused";
import { useFetched } from "./useFetched";

const ImportDialog = lazy(() => import("../archive/ImportDialog").then((m) => m.ImportDialog));

export function Home({ account }: { account: Account }) {
  const { data, refusal, reload } = useFetched(() => reply(api.GET("/api/v1/campaigns/")), [wakings.value]);
  const [dialog, open] = useState<"new" | "join" | "import">();
  const close = () => open(undefined);
  if (refusal) return <Refused title="Fablekeep" refusal={refusal} onRetry={reload} />;
  if (!data) return null;
  return (
    <Shell
      title="Fablekeep"
      subtitle={account.is_guest ? t`Welcome, traveller` : t`Welcome, ${account.username}`}
      actions={
        <Button variant="quiet" icon="person" href="/account">
          {t`Account`}
        </Button>
      }
    >
      <Section title={t`Your campaigns`}>
        {data.results.length === 0 ? (
          <EmptyState title={t`No tales yet`} art={<Emblem size={88} />}>
            {t`Begin a campaign and invite your friends, or join one of theirs.`}
          </EmptyState>
        ) : (
          <div class="grid even">
            {data.results.map((campaign) => (
              <CampaignCard
                key={campaign.id}
                campaign={campaign}
                hasNamesake={data.results.some(
                  ({ id, name }) => name === campaign.name && id !== campaign.id,
                )}
              />
            ))}
          </div>
        )}
      </Section>
      <div class="home-actions row wrap centered">
        <Button
          variant={data.results.length ? "secondary" : "primary"}
          icon="quill"
          onClick={() => open("new")}
        >
          {t`New campaign`}
        </Button>
        <Button icon="qr" onClick={() => open("join")}>
          {t`Join by code`}
        </Button>
        <Button variant="quiet" onClick={() => open("import")}>
          {t`Import a campaign`}
        </Button>
      </div>
      {account.is_guest && data.results.length > 0 && (
        <p class="aside centered">
          {rich`Only this browser knows you. ${<a href="/account">{t`Add a password`}</a>}, and your seats will follow you to any device.`}
        </p>
      )}
      {data.results.length > 0 && <Install />}
      <DeletedCampaigns onRestored={reload} />
      <hr />
      <Credit />
      {dialog === "new" && <NewCampaignDialog account={account} onClose={close} />}
      {dialog === "import" && <ImportDialog onImported={reload} onClose={close} />}
      {dialog === "join" && (
        <Dialog title={t`Join by code`} onClose={close}>
          <CodeForm autofocus />
        </Dialog>
      )}
    </Shell>
  );
}
