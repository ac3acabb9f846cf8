import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { CredentialsForm } from "./CredentialsForm";
import { signIn } from "./me";

interface Props {
  guest?: boolean;
  onSignedIn: () => unknown;
  onClose: () => void;
}

export function SignInDialog({ guest, onSignedIn, onClose }: Props) {
  return (
    <Dialog title={t`Sign in`} onClose={onClose}>
      {guest && <p class="aside">{t`Any seats that you took here as a guest will not come with you.`}</p>}
      <CredentialsForm
        submit={t`Sign in`}
        onSubmit={async (credentials) => {
          await signIn(credentials);
          await onSignedIn();
          onClose();
        }}
      />
      <details class="small">
        <summary>{t`No password, or forgotten it?`}</summary>
        <p>
          {t`Open your host's invite and choose “I had a seat here”. Whoever runs this Fablekeep can also reset a password.`}
        </p>
      </details>
    </Dialog>
  );
}
