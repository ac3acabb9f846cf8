import { useState } from "preact/hooks";
import { narrating, ownCharacters, party } from "../campaign/state";
import { t } from "../language";
import { lazy } from "../router";
import { Button, type ButtonProps } from "../ui/Button";

const BargainDialog = lazy(() => import("./BargainDialog").then((m) => m.BargainDialog));

export function OfferButton({ variant }: Pick<ButtonProps, "variant">) {
  const [open, setOpen] = useState(false);
  const played = narrating.value ? party.value : ownCharacters.value;
  if (!played.some(({ active }) => active)) return null;
  return (
    <>
      <Button variant={variant} icon="scales" onClick={() => setOpen(true)}>
        {t`Offer a bargain`}
      </Button>
      {open && <BargainDialog onClose={() => setOpen(false)} />}
    </>
  );
}
