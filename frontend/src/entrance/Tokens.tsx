import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { rich, t } from "../language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { moment } from "../ui/moment";
import { Section } from "../ui/Section";
import { useFetched } from "./useFetched";

const TELLTALE_LENGTH = 6;

export function Tokens() {
  const { data, refusal, reload } = useFetched(() => reply(api.GET("/api/v1/tokens/")));
  const [fresh, setFresh] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  async function make() {
    setFresh((await orExplain(reply(api.POST("/api/v1/tokens/", { body: {} }))))?.token);
    await reload();
  }
  async function revoke(id: string) {
    await orExplain(reply(api.DELETE("/api/v1/tokens/{id}/", { params: { path: { id } } })));
    await reload();
  }
  return (
    <Section title={t`API tokens`}>
      <p class="aside">
        {rich`A token lets a program, such as a chat bot, act as you. The ${<a href="/api/v1/docs/">{t`API docs`}</a>} and ${<a href="/graphql/">GraphiQL</a>} show how.`}
      </p>
      {refusal && <p role="alert">{refusal.message}</p>}
      {Boolean(data?.results.length) && (
        <ul class="list">
          {data?.results.map(({ id, created }) => (
            <li key={id} class="row">
              <div class="grow">
                <strong>{t`Begins ${id.slice(0, TELLTALE_LENGTH)}`}</strong>
                <p class="small muted">{t`Made ${moment(created)}`}</p>
              </div>
              <Button
                variant="quiet"
                aria-label={t`Revoke the token that begins ${id.slice(0, TELLTALE_LENGTH)}`}
                onClick={() => setDoomed(id)}
              >
                {t`Revoke`}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Button icon="plus" onClick={make}>
        {t`Make a token`}
      </Button>
      {fresh && (
        <Dialog title={t`Your new token`} onClose={() => setFresh(undefined)}>
          <p>{t`Copy it now, for it is shown only once. Guard it as you would a password.`}</p>
          <Copyable text={fresh} what="token" />
        </Dialog>
      )}
      {doomed && (
        <Confirm
          title={t`Revoke this token?`}
          confirmLabel={t`Revoke it`}
          danger
          onConfirm={() => revoke(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t`Any program that uses it is shut out at once.`}</p>
        </Confirm>
      )}
    </Section>
  );
}
