import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { addressOf } from "./address";
import { Markdown } from "./Markdown";
import { Backlinks, Page } from "./Page";
import { Byline, Custody, ShowButton } from "./Readers";
import { getPage, useLive } from "./reading";
import { useNoteDraft } from "./useNoteDraft";

export function NotePage({ id }: { id: string }) {
  const { data, refusal } = useLive(() => getPage("notes", id));
  const [draft] = useNoteDraft(id);
  const address = addressOf("notes", id);
  const resume = draft && (
    <Card variant="prompt" class="row tight wrap spread">
      <p>{t`You have changes that are not saved.`}</p>
      <Button href={`${address}/edit`}>{t`Go on writing`}</Button>
    </Card>
  );
  if (!data) return <Page refusal={refusal}>{refusal && resume}</Page>;
  return (
    <Page>
      {resume}
      <Card variant="gilded" class="stack">
        <div>
          <h2>{data.name}</h2>
          <Byline leaf={data.row} />
        </div>
        {data.html ? <Markdown html={data.html} /> : <p class="aside">{t`Nothing is written here yet.`}</p>}
      </Card>
      <div class="row tight wrap">
        <Button variant="primary" icon="quill" href={`${address}/edit`}>
          {t`Edit`}
        </Button>
        <Button icon="clock" href={`${address}/versions`}>
          {t`Earlier versions`}
        </Button>
        <ShowButton kind="notes" leaf={data.row} />
      </div>
      <Backlinks from={data.backlinks} />
      <Custody kind="notes" leaf={data.row} />
    </Page>
  );
}
