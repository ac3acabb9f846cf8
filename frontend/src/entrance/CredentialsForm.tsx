import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";

interface Props {
  submit: string;
  /** Whether the password is being chosen, rather than given. */
  choosing?: boolean;
  /** The username that is being changed, whose password must be given too. */
  present?: string;
  onSubmit: (credentials: Schemas["NewPassword"]) => Promise<unknown>;
}

export function CredentialsForm({ submit, choosing, present, onSubmit }: Props) {
  const [username, setUsername] = useState(present ?? "");
  const [password, setPassword] = useState("");
  const [old, setOld] = useState("");
  return (
    <Form submit={submit} onSubmit={() => onSubmit({ username, password, old_password: old || undefined })}>
      {(error) => (
        <>
          <TextField
            label={t`Username`}
            name="username"
            autocomplete="username"
            autocapitalize="none"
            required
            value={username}
            onInput={setUsername}
            error={error("username")}
          />
          {present && (
            <TextField
              label={t`Present password`}
              type="password"
              autocomplete="current-password"
              required
              value={old}
              onInput={setOld}
              error={error("old_password")}
            />
          )}
          <TextField
            label={present ? t`New password` : t`Password`}
            name="password"
            type="password"
            autocomplete={choosing ? "new-password" : "current-password"}
            hint={choosing ? t`Eight characters or more.` : undefined}
            required
            value={password}
            onInput={setPassword}
            error={error("password")}
          />
        </>
      )}
    </Form>
  );
}
