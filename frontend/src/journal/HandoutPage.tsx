import { useState } from "preact/hooks";
import { update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { Backlinks, Page } from "./Page";
import { Byline, Custody, ShowButton } from "./Readers";
import { getPage, type Handout, useLive } from "./reading";

export function HandoutPage({ id }: { id: string }) {
  const { data, refusal } = useLive(() => getPage("handouts", id));
  const [open, setOpen] = useState<"picture" | "name">();
  const close = () => setOpen(undefined);
  if (!data) return <Page refusal={refusal} />;
  const { title, picture_url: src, width, height } = data.row;
  return (
    <Page>
      <div>
        <h2>{title}</h2>
        <Byline leaf={data.row} />
      </div>
      <button type="button" class="handout-frame" onClick={() => setOpen("picture")}>
        <img class="handout" alt={title} {...{ src, width, height }} />
      </button>
      <div class="row tight wrap">
        <ShowButton kind="handouts" leaf={data.row} />
        <Button icon="search" onClick={() => setOpen("picture")}>
          {t`Full size`}
        </Button>
        <Button variant="quiet" icon="quill" onClick={() => setOpen("name")}>
          {t`Rename`}
        </Button>
      </div>
      <Backlinks from={data.backlinks} />
      <Custody kind="handouts" leaf={data.row} />
      {open === "picture" && (
        <Dialog title={title} onClose={close}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="handout-full" tabIndex={0}>
            <img
              alt={title}
              {...{ src, width, height }}
              onLoad={({ currentTarget }) => centre(currentTarget)}
            />
          </div>
        </Dialog>
      )}
      {open === "name" && <Rename handout={data.row} onClose={close} />}
    </Page>
  );
}

function centre(picture: HTMLElement) {
  picture.scrollIntoView({ block: "center", inline: "center" });
}

function Rename({ handout, onClose }: { handout: Handout; onClose: () => void }) {
  const [title, setTitle] = useState(handout.title);
  return (
    <Dialog title={t`Rename the picture`} onClose={onClose}>
      <Form submit={t`Rename it`} onSubmit={() => update("handouts", handout.id, { title }).then(onClose)}>
        {(error) => (
          <TextField
            label={t`What it shows`}
            required
            value={title}
            error={error("title")}
            onInput={setTitle}
          />
        )}
      </Form>
    </Dialog>
  );
}
