import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { t } from "../language";
import { navigate } from "../router";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { codeIn } from "./typed";

export function CodeForm({ autofocus }: { autofocus?: boolean }) {
  const [typed, setTyped] = useState("");
  async function find() {
    const code = codeIn(typed);
    // Tried from here, so that a slip can be mended without typing it all again.
    await reply(api.GET("/api/v1/join/", { params: { query: { code } } }));
    navigate(`/join/${code}`);
  }
  return (
    <Form submit={t`Find the table`} onSubmit={find}>
      {(error) => (
        <TextField
          label={t`Invite code`}
          placeholder={t`It is under your host's QR code`}
          autocomplete="off"
          autocapitalize="characters"
          autofocus={autofocus}
          required
          value={typed}
          onInput={setTyped}
          error={error("code") && t`An invite code is ten letters and digits.`}
        />
      )}
    </Form>
  );
}
