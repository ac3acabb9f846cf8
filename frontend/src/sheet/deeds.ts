import { t } from "../language";

/** What the sheet's `deeds` are, for each kind of renown. */
export const DEEDS = {
  popularity: { label: t`Deeds`, placeholder: t`What are you remembered for?` },
  destiny: { label: t`Deeds to come`, placeholder: t`What are you fated to do?` },
  obligation: { label: t`Duties`, placeholder: t`What do you owe, and to whom?` },
};
