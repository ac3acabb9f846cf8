import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { clearDevice } from "../device/clearing";
import { probe, reachable } from "../device/reach";
import { plural, t } from "../language";
import { unsent } from "../outbox";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/Toasts";

export function SignOut({ guest }: { guest: boolean }) {
  const [asking, setAsking] = useState(false);
  const waiting = unsent.value;
  return (
    <>
      <Button variant="quiet" onClick={guest || waiting > 0 ? () => setAsking(true) : signOut}>
        {t`Sign out`}
      </Button>
      {asking && (
        <Confirm
          title={
            waiting > 0
              ? t`Sign out with unsent changes?`
              : guest
                ? t`Sign out with no password?`
                : t`Sign out?`
          }
          confirmLabel={t`Sign out anyway`}
          danger
          onConfirm={signOut}
          onClose={() => setAsking(false)}
        >
          {!reachable.value && <p>{t`Signing out needs the server, which is out of reach just now.`}</p>}
          {waiting > 0 && (
            <p>
              {plural(
                waiting,
                "{0} change has not reached the table. Signing out clears this device, and it will be lost.",
                "{0} changes have not reached the table. Signing out clears this device, and they will be lost.",
              )}
            </p>
          )}
          {guest && (
            <p>
              {t`A guest cannot sign back in. Your characters are kept, but you will have to ask each host for your seat, and you will be shut out of any campaign that you host yourself.`}
            </p>
          )}
        </Confirm>
      )}
    </>
  );
}

async function signOut() {
  // Only the server can end a sign-in, so clearing the device without it would be a false comfort.
  if (!(await probe())) {
    return toast(t`Signing out needs the server, which is out of reach. You are still signed in.`, {
      tone: "danger",
    });
  }
  await orExplain(
    reply(api.POST("/api/v1/sign-out/"))
      .then(clearDevice)
      .then(() => navigate("/")),
  );
}
