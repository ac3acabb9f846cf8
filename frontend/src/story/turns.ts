import { partyOf, type Story } from "./cast";

/** What the server says that a seat may do, and why not the rest. */
export function deedsOf(story: Story, seat: string) {
  return story.turns?.find((turn) => turn.seat === seat)?.deeds ?? [];
}

export function mayDo(story: Story, seat: string, verb: string) {
  return deedsOf(story, seat).some((deed) => deed.verb === verb && deed.open);
}

export function waysOf(story: Story, seat: string, verb: string) {
  return deedsOf(story, seat).find((deed) => deed.verb === verb)?.ways ?? [];
}

/** Each character, with the price of afflicting them or the reason against it. */
export function victims(story: Story, verb: "injure" | "divide") {
  const ways = waysOf(story, story.narrator, verb);
  return partyOf(story).flatMap((seat) => {
    const way = ways.find((each) => each.seat === seat);
    return way ? [{ seat, cost: way.cost, whyNot: way.why_not || undefined }] : [];
  });
}
