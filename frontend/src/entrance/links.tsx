import { api, reply } from "../api/client";
import { t } from "../language";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TitlePage } from "../ui/TitlePage";
import { CredentialsForm } from "./CredentialsForm";
import { type Account, signUp } from "./me";

const goHome = () => navigate("/", { replace: true });

export function Setup({ code }: { code: string }) {
  return (
    <TitlePage
      title={t`Welcome`}
      tagline={t`This keep is yours. Choose how you will sign in as its administrator.`}
    >
      <CredentialsForm
        submit={t`Create my account`}
        choosing
        onSubmit={(credentials) => signUp({ ...credentials, setup_code: code }).then(goHome)}
      />
      <Button variant="quiet" href="/">
        {t`I have done this already`}
      </Button>
    </TitlePage>
  );
}

/** It waits for a tap, so that a chat app's preview of the link cannot spend it. */
export function DeviceLink({ code, account }: { code: string; account: Account | null }) {
  return (
    <TitlePage title={t`Another door`} tagline={t`This link signs you in here, with all of your seats.`}>
      {account && (
        <p class="small centered">
          {account.is_guest
            ? t`Any seats that this device took as a guest will not come with you.`
            : t`This device is signed in as ${account.username}, who will be signed out.`}
        </p>
      )}
      <Form
        submit={t`Sign in on this device`}
        onSubmit={() => reply(api.POST("/api/v1/sign-in/link/", { body: { code } })).then(goHome)}
      />
      <Button variant="quiet" href="/">
        {t`Not now`}
      </Button>
    </TitlePage>
  );
}
