import { campaign, find, rows } from "../campaign/state";
import { latestStory } from "../campaign/story";
import type { Input } from "../campaign/writes";
import { useDraft } from "../ui/useDraft";
import { casting, sharingATablet, youngestFirst } from "./seating";

interface Chosen {
  order?: string[];
  sitting_out?: Record<string, boolean>;
  heroine_player?: string;
  narrator?: string;
  name?: string;
  age?: number;
  returning_heroine?: string;
  returning_world?: string;
  one_tablet?: boolean;
}

const USUAL_AGE = 12;

export type Setup = ReturnType<typeof useSetup>;

/** What the host has chosen for the next story, with the last story's ways or the usual ones for the rest. */
export function useSetup() {
  const [chosen, setChosen] = useDraft<Chosen>(`next-story:${campaign.value?.id}`, {});
  const change = (changes: Chosen) => setChosen({ ...chosen, ...changes });
  const seats = youngestFirst(rows("seats"), chosen.order ?? latestStory.value?.seats ?? []);
  const benched = seats.filter(({ id, away }) => chosen.sitting_out?.[id] ?? away);
  const players = seats.filter((seat) => !benched.includes(seat));
  const order = players.map(({ id }) => id);
  const returning_heroine = find("heroines", chosen.returning_heroine)?.id;
  const heroine = { name: chosen.name ?? "", age: chosen.age ?? USUAL_AGE };
  const input: Input<"start-story"> = {
    seats: order,
    ...casting(order, chosen),
    ...(returning_heroine ? { returning_heroine } : { heroine: { ...heroine, name: heroine.name.trim() } }),
    returning_world: find("worlds", chosen.returning_world)?.id,
    one_tablet: chosen.one_tablet ?? sharingATablet(players),
  };
  return {
    players,
    benched,
    heroine,
    input,
    change,
    sitOut: (seat: string, out: boolean) => change({ sitting_out: { ...chosen.sitting_out, [seat]: out } }),
    clear: () => setChosen(undefined),
  };
}
