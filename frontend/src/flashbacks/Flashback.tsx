import { t } from "../language";
import "./Flashback.css";
import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { find, narrating, ownCharacters, roleOf } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { FlashbackDialog } from "./FlashbackDialog";
import { RoleDialog } from "./RoleDialog";

/** On every screen while a flashback is played: its banner, which also tints the page, and the invitations. */
export function Flashback({ flashback }: { flashback: Row<"flashbacks"> }) {
  const [editing, setEditing] = useState(false);
  const { world, place, time, move_name, whole_session } = flashback;
  const starter = find("characters", flashback.character);
  const leads = narrating.value || ownCharacters.value.some((own) => own === starter);
  const about = [
    time,
    world === "mundane" ? t`In the mundane world` : t`In the fairytale world`,
    starter && t`${starter.true_name}'s ${move_name}`,
  ];
  return (
    <>
      <section class="flashback-banner row tight wrap" aria-label={t`The flashback`}>
        <div class="grow" role="status">
          <p class="rubric">{whole_session ? t`A flashback session` : t`A flashback`}</p>
          <h2>{place || t`Long ago`}</h2>
          <p class="aside small">{about.filter(Boolean).join(" · ")}</p>
        </div>
        {leads && (
          <div class="row tight wrap small">
            <Button onClick={() => withUndo(act("end-flashback", {}))}>{t`End the flashback`}</Button>
            <Button variant="quiet" onClick={() => setEditing(true)}>
              {t`Where and when`}
            </Button>
          </div>
        )}
      </section>
      {editing && <FlashbackDialog flashback={flashback} onClose={() => setEditing(false)} />}
      {ownCharacters.value.map(({ id, true_name }) => {
        const role = roleOf(id);
        return role && !role.ready && <Invitation key={role.id} role={role} name={true_name} />;
      })}
    </>
  );
}

function Invitation({ role, name }: { role: Row<"roles">; name: string }) {
  const [telling, setTelling] = useState(false);
  return (
    <Card variant="prompt" class="stack tight">
      <h3>{t`Who was ${name} back then?`}</h3>
      <p class="small">
        {t`Today's belongings are set aside. Take another name, another life, other things.`}
      </p>
      <div class="row tight wrap">
        <Button variant="primary" onClick={() => setTelling(true)}>
          {t`Think back`}
        </Button>
        <Button variant="quiet" onClick={() => withUndo(update("roles", role.id, { ready: true }))}>
          {t`Just play`}
        </Button>
      </div>
      {telling && <RoleDialog role={role} onClose={() => setTelling(false)} />}
    </Card>
  );
}
