import type { Row } from "../api/types";
import { find, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, create, update } from "../campaign/writes";
import { AddLine } from "../desk/AddLine";
import { NpcCard } from "../desk/Npcs";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import type { Adversary } from "./prep";

/** Those who have an NPC in the scene are run from here, as on the Desk. The rest are one tap from it. */
export function Cast({ adversary }: { adversary: Adversary }) {
  const members = rows("cast").filter((member) => member.adversary === adversary.id);
  const onstage = rows("npcs").filter(
    ({ id, offstage }) => !offstage && [adversary, ...members].some(({ npc }) => npc === id),
  );
  const waiting = members.filter(({ npc }) => !onstage.some(({ id }) => id === npc));
  return (
    <Section id="cast" title={t`Cast`}>
      {onstage.length + waiting.length > 0 && (
        <ul class="figures">
          {onstage.map((npc) => (
            <NpcCard key={npc.id} npc={npc}>
              <Billing member={members.find((member) => member.npc === npc.id)} besides={npc.goal} />
            </NpcCard>
          ))}
          {waiting.map((member) => (
            <li key={member.id} class="card figure secret figure-line" aria-label={member.name}>
              <div>
                <strong>{member.name}</strong>
                <Billing member={member} />
              </div>
              <Button aria-label={t`Bring on ${member.name}`} onClick={() => bringOn(member)}>
                {t`Bring on`}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <AddLine
        label={t`Somebody caught up in it`}
        placeholder={t`Just a name will do`}
        draft={`${adversary.id}:cast`}
        deeds={[
          {
            label: t`Cast them`,
            make: (name) => withUndo(create("cast", { name, adversary: adversary.id })),
          },
        ]}
      />
    </Section>
  );
}

function Billing({ member, besides }: { member?: Row<"cast">; besides?: string }) {
  const words = [find("methods", member?.method)?.name, member?.note !== besides && member?.note].filter(
    Boolean,
  );
  return words.length > 0 ? <p class="aside small">{words.join(" · ")}</p> : null;
}

function bringOn({ id, npc }: Row<"cast">) {
  return npc
    ? withUndo(update("npcs", npc, { audience: "table", offstage: false }))
    : withUndo(act("cast-as-npc", { member: id, audience: "table" }));
}
