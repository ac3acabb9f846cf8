import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { clearDevice } from "../device/clearing";
import { useFetched } from "../entrance/useFetched";
import { plural, t } from "../language";
import { navigate } from "../router";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { toast } from "../ui/Toasts";

type Table = Schemas["TableFarewell"];

export function DeleteAccountDialog({ onClose }: { onClose: () => void }) {
  const { data, refusal } = useFetched(() => reply(api.GET("/api/v1/me/deletion/")));
  const obstacle = refusal?.message ?? data?.refusal;
  if (!(data || refusal)) return null;
  return (
    <Dialog title={t`Delete your account?`} onClose={onClose}>
      {obstacle ? <p role="alert">{obstacle}</p> : data && <Farewell farewell={data} />}
    </Dialog>
  );
}

function Farewell({ farewell: { tables, needs_password } }: { farewell: Schemas["Farewell"] }) {
  const [password, setPassword] = useState("");
  const [chosen, choose] = useState<Record<string, string>>({});
  const heirOf = (table: Table) => chosen[table.campaign] ?? table.heirs[0]?.id;
  async function leave() {
    const heirs = tables.flatMap((table) => heirOf(table) ?? []);
    await reply(api.POST("/api/v1/me/deletion/", { body: { heirs, password: password || undefined } }));
    await clearDevice();
    navigate("/", { replace: true });
    toast(t`Your account is deleted. Farewell, and thank you for the tales.`);
  }
  return (
    <Form submit={t`Delete my account for good`} variant="danger" onSubmit={leave}>
      {(error) => (
        <>
          <p>
            {t`This cannot be undone. You are signed out everywhere, and your tokens stop working. Your private notes and unfinished characters are erased.`}
          </p>
          <p>{t`Your seats, your characters and all that you shared stay with their tables.`}</p>
          {tables.length > 0 && (
            <ul class="list">
              {tables.map((table) => (
                <Parting
                  key={table.campaign}
                  table={table}
                  heir={heirOf(table)}
                  onChoose={(heir) => choose({ ...chosen, [table.campaign]: heir })}
                />
              ))}
            </ul>
          )}
          {needs_password && (
            <TextField
              label={t`Your password`}
              type="password"
              autocomplete="current-password"
              required
              value={password}
              onInput={setPassword}
              error={error("password")}
            />
          )}
        </>
      )}
    </Form>
  );
}

function Parting({ table, heir, onChoose }: { table: Table; heir?: string; onChoose: (id: string) => void }) {
  return (
    <li class="stack tight">
      <h3>{table.name}</h3>
      <p class="aside small">
        {table.ends
          ? t`This campaign goes with you, and nobody will be able to restore it.`
          : t`${table.seat}'s seat stays, for somebody to claim.`}{" "}
        {table.private > 0 &&
          plural(table.private, "{0} private page is erased.", "{0} private pages are erased.")}
      </p>
      {heir && (
        <Select
          label={succession(table)}
          hint={table.hands_on_narrating ? t`They will see all of the narrator's secrets.` : undefined}
          options={table.heirs.map(({ id, name }) => ({ value: id, label: name }))}
          value={heir}
          onChange={onChoose}
        />
      )}
    </li>
  );
}

function succession({ hands_on_hosting, hands_on_narrating }: Table) {
  if (hands_on_hosting && hands_on_narrating) return t`Who hosts and narrates after you`;
  return hands_on_hosting ? t`Who hosts after you` : t`Who narrates after you`;
}
