import { useState } from "preact/hooks";
import { t } from "../language";
import { Unsent } from "../outbox";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { TitlePage } from "../ui/TitlePage";
import { catchUp } from "./sync";

const SignInDialog = lazy(() => import("../entrance/SignInDialog").then((m) => m.SignInDialog));

export function Deleted() {
  return (
    <TitlePage title={t`The book is closed`} tagline={t`The host has deleted this campaign.`}>
      <p class="centered">
        {t`If that was a slip, nothing is lost: for 30 days they can restore it from Home, just as it was.`}
      </p>
      <WayHome variant="primary" />
    </TitlePage>
  );
}

export function Unseated() {
  return (
    <TitlePage
      title={t`No seat here`}
      tagline={t`This device has no seat at that table, or the seat has moved.`}
    >
      <p class="centered">{t`Sign in, or scan your host's invite and pick your old seat.`}</p>
      <WayHome variant="primary" />
    </TitlePage>
  );
}

export function SignedOut() {
  const [asking, setAsking] = useState(false);
  return (
    <TitlePage title={t`Signed out`} tagline={t`This device is not signed in.`}>
      <p class="centered">{t`Sign in, or scan your host's invite and pick your old seat.`}</p>
      <Button variant="primary" onClick={() => setAsking(true)}>
        {t`Sign in`}
      </Button>
      <WayHome variant="quiet" />
      {asking && <SignInDialog onSignedIn={() => catchUp()} onClose={() => setAsking(false)} />}
    </TitlePage>
  );
}

function WayHome({ variant }: { variant: "primary" | "quiet" }) {
  return (
    <>
      <Button variant={variant} href="/">
        {t`Go home`}
      </Button>
      <div class="row centered">
        <Unsent />
      </div>
    </>
  );
}
