import { t } from "../language";

export const ROLLED = ["get-in-trouble", "face-challenge"];

export const MOVES = {
  "be-heroic": t`Be Heroic`,
  "be-successful": t`Be Successful`,
  "take-a-chance": t`Take a Chance`,
};

export const HEROISM = { immature: t`Immature`, somewhat: t`Somewhat heroic`, very: t`Very heroic` };
export const SUCCESS = {
  unsuccessful: t`Unsuccessful`,
  somewhat: t`Somewhat successful`,
  very: t`Very successful`,
};

/** How a Challenge came out, and the dice band whose colours it borrows. */
export function outcome({ successful, heroic }: { successful: boolean; heroic: boolean }) {
  if (successful && heroic) return { band: "strong", words: t`Successful and heroic` } as const;
  if (successful) return { band: "weak", words: t`Successful, but not heroic` } as const;
  if (heroic) return { band: "weak", words: t`Heroic, but not successful` } as const;
  return { band: "miss", words: t`Not successful, not heroic` } as const;
}
