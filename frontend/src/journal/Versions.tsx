import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Entry } from "../lore/Entry";
import { navigate, query } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { moment } from "../ui/moment";
import { Section } from "../ui/Section";
import { addressOf } from "./address";
import { Markdown } from "./Markdown";
import { Page } from "./Page";
import { getRow, listVersions, useLive } from "./reading";

export function Versions({ id }: { id: string }) {
  const before = Number(query.value.get("before")) || undefined;
  const { data, refusal } = useLive(
    () => Promise.all([getRow("notes", id), listVersions(id, before)]),
    [before],
  );
  const address = addressOf("notes", id);
  async function restore(version: number) {
    if (await withUndo(act("restore-version", { note: id, version }))) navigate(address);
  }
  if (!data) return <Page refusal={refusal} />;
  const [note, versions] = data;
  return (
    <Page back={[t`The note`, address]}>
      <Section title={t`Earlier versions`}>
        {!before && versions.results.length < 2 && (
          <p class="aside">
            {t`There is only this one. Each time the note is saved, the last version is kept here.`}
          </p>
        )}
        <div class="list">
          {versions.results.map(({ seq, at, actor, title, html, secret }, index) => {
            const current = !before && index === 0;
            const about = [find("seats", actor)?.name, secret && t`in secret`, current && t`as it is now`];
            return (
              <Entry key={seq} name={at ? moment(at) : t`Earlier`} note={about.filter(Boolean).join(", ")}>
                <Card class="stack tight">
                  <h3>{title}</h3>
                  <Markdown html={html} />
                </Card>
                {secret && note.audience === "table" && (
                  <p class="aside small">
                    {t`This was secret. If you bring it back, everybody can read it.`}
                  </p>
                )}
                {!current && (
                  <Button icon="undo" onClick={() => restore(seq)}>
                    {t`Bring this version back`}
                  </Button>
                )}
              </Entry>
            );
          })}
        </div>
        {versions.before && (
          <Button href={`${address}/versions?before=${versions.before}`}>{t`Earlier still`}</Button>
        )}
      </Section>
    </Page>
  );
}
