import { useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TitlePage } from "../ui/TitlePage";
import { CodeForm } from "./CodeForm";
import { CredentialsForm } from "./CredentialsForm";
import { Credit } from "./Credit";
import { signUp } from "./me";
import { SignInDialog } from "./SignInDialog";

export function Welcome({ openSignup, onSignedIn }: { openSignup: boolean; onSignedIn: () => unknown }) {
  const [dialog, open] = useState<"sign-in" | "sign-up">();
  const close = () => open(undefined);
  return (
    <TitlePage title="Fablekeep" tagline={t`A keep for the tales you tell round the table.`}>
      <CodeForm />
      <div class="row">
        <Button class="grow" onClick={() => open("sign-in")}>
          {t`Sign in`}
        </Button>
        {openSignup && (
          <Button class="grow" onClick={() => open("sign-up")}>
            {t`Sign up`}
          </Button>
        )}
      </div>
      <Credit />
      {dialog === "sign-in" && <SignInDialog onSignedIn={onSignedIn} onClose={close} />}
      {dialog === "sign-up" && (
        <Dialog title={t`Sign up`} onClose={close}>
          <p class="aside">{t`No email is needed. To join a friend's table, their invite is enough.`}</p>
          <CredentialsForm
            submit={t`Create my account`}
            choosing
            onSubmit={(credentials) => signUp(credentials).then(onSignedIn)}
          />
        </Dialog>
      )}
    </TitlePage>
  );
}
