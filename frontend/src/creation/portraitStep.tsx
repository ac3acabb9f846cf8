import { t } from "../language";
import { PortraitPicker } from "../portraits/PortraitPicker";
import type { Step, StepProps } from "./draft";

export const portraitStep: Step = { slug: "portrait", title: t`Will you sit for a portrait?`, Body };

function Body({ saved }: StepProps) {
  return (
    <>
      <p class="aside">
        {t`A photo, a drawing, an old engraving. Or go on, and wear your storybook's emblem.`}
      </p>
      {saved && <PortraitPicker sitter={saved} whose={{ draft: saved.id }} />}
    </>
  );
}
