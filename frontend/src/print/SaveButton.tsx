import { useState } from "preact/hooks";
import type { Character, Row } from "../api/types";
import { t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";

const SaveDialog = lazy(() => import("./SaveDialog").then((m) => m.SaveDialog));

/** A character of Midsummer, or a story of Heroine as this phone's seat plays it. */
export type Subject = Character | Row<"stories">;

export function SaveButton({ of, mine = true }: { of: Subject; mine?: boolean }) {
  const [open, setOpen] = useState(false);
  const title = mine ? t`Save my sheet` : t`Save this sheet`;
  return (
    <>
      <Button icon="picture" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && <SaveDialog of={of} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
