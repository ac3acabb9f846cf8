import { useState } from "preact/hooks";
import { MovesDialog } from "../adversaries/MovesDialog";
import { ploysAtHand } from "../adversaries/narrating";
import { prepUrl } from "../adversaries/prep";
import { principles } from "../api/catalog";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { QuickNpcDialog } from "./QuickNpcDialog";

/** What a narrator reaches for in the middle of a sentence. */
export function Tools() {
  const [opened, open] = useState<"moves" | "npc" | "principles">();
  const close = () => open(undefined);
  return (
    <div class="desk-tools">
      <Button icon="sparkle" onClick={() => open("moves")}>
        {t`Your moves`}
      </Button>
      <Button icon="person" onClick={() => open("npc")}>
        {t`Quick NPC`}
      </Button>
      <Button icon="journal" onClick={() => open("principles")}>
        {t`Principles`}
      </Button>
      <Button icon="sheet" href={prepUrl()}>
        {t`Prep`}
      </Button>
      {opened === "moves" && (
        <MovesDialog grouped title={t`Your moves`} ploys={ploysAtHand()} onClose={close} />
      )}
      {opened === "npc" && <QuickNpcDialog onClose={close} />}
      {opened === "principles" && (
        <Dialog title={t`Agenda and principles`} onClose={close}>
          <Precepts kind="agenda" title={t`Your agenda`} />
          <Precepts kind="principle" title={t`Your principles`} />
        </Dialog>
      )}
    </div>
  );
}

function Precepts({ kind, title }: { kind: "agenda" | "principle"; title: string }) {
  const precepts = principles()?.filter((each) => each.kind === kind && !each.retired);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with nothing to focus, a keyboard could not scroll the dialog
    <section aria-label={title} tabIndex={0}>
      <h3 class="rubric">{title}</h3>
      <ul class="list">
        {precepts?.map(({ key, name, text }) => (
          <li key={key}>
            <strong>{name}</strong>
            <p class="small muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
