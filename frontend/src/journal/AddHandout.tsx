import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { narrating } from "../campaign/state";
import { create } from "../campaign/writes";
import { t } from "../language";
import { forSending } from "../portraits/shrink";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { addressOf } from "./address";
import { type Readers, WhoReads } from "./Readers";

// As much as the server keeps.
const SIDE = 1600;

export function AddHandout() {
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  function choose(input: HTMLInputElement) {
    setFile(input.files?.[0]);
    input.value = "";
  }
  return (
    <>
      <input
        ref={chooser}
        type="file"
        accept="image/*,.heic,.heif"
        hidden
        onChange={(event) => choose(event.currentTarget)}
      />
      <Button icon="picture" onClick={() => chooser.current?.click()}>
        {t`Add a picture`}
      </Button>
      {file && <NewHandout file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}

function NewHandout({ file, onClose }: { file: File; onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [audience, setAudience] = useState<Readers>(narrating.value ? "narrator" : "table");
  const [shown, show] = useState<string>();
  const picture = useMemo(() => forSending(file, SIDE), [file]);
  useEffect(() => void picture.then(show), [picture]);
  async function save() {
    const { id } = await create("handouts", { title, audience, picture: await picture });
    navigate(addressOf("handouts", id));
  }
  return (
    <Dialog title={t`A new picture`} onClose={onClose}>
      {shown && (
        <img
          class="handout handout-chosen"
          src={`data:image/webp;base64,${shown}`}
          alt=""
          onError={() => show(undefined)}
        />
      )}
      <Form submit={t`Add it to the journal`} onSubmit={save}>
        {(error) => (
          <>
            <TextField
              label={t`What it shows`}
              placeholder={t`A map of the marsh`}
              autocomplete="off"
              required
              value={title}
              error={error("title") ?? error("picture")}
              onInput={setTitle}
            />
            <WhoReads value={audience} onChange={setAudience} />
          </>
        )}
      </Form>
    </Dialog>
  );
}
