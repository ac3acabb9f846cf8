import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { RoleDialog } from "./RoleDialog";

export function PastSelf({ role, editable }: { role: Row<"roles">; editable: boolean }) {
  const [editing, setEditing] = useState(false);
  const edit = editable && (
    <Button variant="quiet" icon="quill" aria-label={t`Change who you were`} onClick={() => setEditing(true)}>
      {t`Change`}
    </Button>
  );
  return (
    <Section title={t`Back then`} action={edit}>
      <div>
        {role.alias && <h3>{role.alias}</h3>}
        <p class="sheet-words">{role.life || <span class="aside">{t`That life is not yet told.`}</span>}</p>
      </div>
      {editing && <RoleDialog role={role} onClose={() => setEditing(false)} />}
    </Section>
  );
}
