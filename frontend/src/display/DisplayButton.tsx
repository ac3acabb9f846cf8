import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import { hosting, playingHeroine, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove } from "../campaign/writes";
import { t } from "../language";
import { Button, type ButtonProps } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ScanLink } from "../ui/ScanLink";

/** For the host, whose link it is. */
export function DisplayButton({ variant }: Pick<ButtonProps, "variant">) {
  const [open, setOpen] = useState(false);
  if (!hosting.value) return null;
  return (
    <>
      <Button variant={variant} icon="eye" aria-label={t`Show on a TV`} onClick={() => setOpen(true)}>
        {t`TV`}
      </Button>
      {open && <LinkDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LinkDialog({ onClose }: { onClose: () => void }) {
  const [link] = rows("displays");
  const footer = link ? (
    <>
      <Button onClick={() => withUndo(remove("displays", link.id))}>{t`Revoke the link`}</Button>
      <a class="button primary" href={`/tv/${link.code.toLowerCase()}`} target="_blank" rel="noreferrer">
        {t`Open it here`}
      </a>
    </>
  ) : (
    <Button variant="primary" onClick={() => orExplain(create("displays", {}))}>
      {t`Make the link`}
    </Button>
  );
  return (
    <Dialog title={t`Show on a TV`} onClose={onClose} footer={footer}>
      {link ? (
        <ScanLink url={link.url} qr={link.qr_url}>
          <p class="aside small centered">
            {t`Type the link into the TV's browser, or open it on a laptop or tablet and cast that.`}
          </p>
        </ScanLink>
      ) : (
        <>
          <p>
            {playingHeroine.value
              ? t`The Display shows where the story is, whose turn it is, the drama points and the last roll, in large type.`
              : t`The Display shows the scene, the party, the last roll and the revealed clocks, in large type.`}
          </p>
          <p class="aside">
            {t`Anybody with its link can watch until you revoke it. They see no secrets, and can change nothing.`}
          </p>
        </>
      )}
    </Dialog>
  );
}
