import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { ThisDevice } from "../device/ThisDevice";
import { t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ScanLink } from "../ui/ScanLink";
import { Section } from "../ui/Section";
import { Shell } from "../ui/Shell";
import { toast } from "../ui/Toasts";
import { CredentialsForm } from "./CredentialsForm";
import type { Account } from "./me";
import { SignOut } from "./SignOut";
import { Tokens } from "./Tokens";

const DeleteAccountDialog = lazy(() =>
  import("../bin/DeleteAccountDialog").then((m) => m.DeleteAccountDialog),
);

interface Props {
  account: Account;
  onChange: () => unknown;
}

export function AccountPage({ account, onChange }: Props) {
  return (
    <Shell
      title={t`Account`}
      subtitle={account.is_guest ? t`A guest` : account.username}
      actions={<SignOut guest={account.is_guest} />}
    >
      <div class="grid">
        <div class="stack loose">
          <Password account={account} onChange={onChange} />
          <AnotherDevice />
          <ThisDevice />
        </div>
        <div class="stack loose">
          <Tokens />
          {(account.is_staff || account.curates) && (
            <Section title={t`Administration`}>
              <p class="aside">
                {account.is_staff
                  ? t`Accounts, and the catalog of moves, items and storybooks.`
                  : t`The catalog of moves, items and storybooks.`}
              </p>
              <Button href="/admin/">{t`Open the admin`}</Button>
            </Section>
          )}
          <Leaving />
        </div>
      </div>
    </Shell>
  );
}

function Password({ account, onChange }: Props) {
  const [changing, setChanging] = useState(false);
  async function save(body: Schemas["NewPassword"]) {
    const { username } = await reply(api.POST("/api/v1/me/password/", { body }));
    await onChange();
    setChanging(false);
    toast(t`Saved. You can sign in anywhere as ${username}.`, { tone: "good" });
  }
  if (account.is_guest) {
    return (
      <Section title={t`Add a password`}>
        <p class="aside">{t`Your seats will then follow you to any device. No email is needed.`}</p>
        <CredentialsForm submit={t`Keep my seats`} choosing onSubmit={save} />
      </Section>
    );
  }
  return (
    <Section title={t`Signing in`}>
      <p class="aside">{t`You sign in as ${account.username}.`}</p>
      <Button onClick={() => setChanging(true)}>{t`Change username or password`}</Button>
      {changing && (
        <Dialog title={t`Change username or password`} onClose={() => setChanging(false)}>
          <p class="aside">{t`Your other devices will be signed out.`}</p>
          <CredentialsForm submit={t`Save`} choosing present={account.username} onSubmit={save} />
        </Dialog>
      )}
    </Section>
  );
}

function AnotherDevice() {
  const [link, setLink] = useState<Schemas["DeviceLink"]>();
  return (
    <Section title={t`Another device`}>
      <p class="aside">{t`Sign in on a second phone or a laptop, with nothing to type.`}</p>
      <Button icon="qr" onClick={() => orExplain(reply(api.POST("/api/v1/me/device-links/"))).then(setLink)}>
        {t`Link another device`}
      </Button>
      {link && (
        <Dialog title={t`Link another device`} onClose={() => setLink(undefined)}>
          <ScanLink url={link.url} qr={link.qr}>
            <p class="aside centered">
              {t`Whoever opens this is signed in as you. It works once, within ${link.minutes} minutes.`}
            </p>
          </ScanLink>
        </Dialog>
      )}
    </Section>
  );
}

function Leaving() {
  const [asking, setAsking] = useState(false);
  return (
    <Section title={t`Leaving for good`}>
      <p class="aside">{t`Your tables keep their history. You will be told just what happens first.`}</p>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {t`Delete my account`}
      </Button>
      {asking && <DeleteAccountDialog onClose={() => setAsking(false)} />}
    </Section>
  );
}
