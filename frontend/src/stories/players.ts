import type { Role } from "../art/RoleEmblem";
import { hosting, ownSeat, rows } from "../campaign/state";
import type { Story } from "../story/cast";

export function playersOf(story: Story) {
  return rows("story-players")
    .filter((player) => player.story === story.id)
    .sort((a, b) => a.order - b.order);
}

export function partIn(
  story: { heroine_player?: string | null; narrator?: string | null },
  seat: string,
): Role {
  return seat === story.heroine_player ? "heroine" : seat === story.narrator ? "narrator" : "companion";
}

export function titleOf(story: Story) {
  return story.title || story.default_title;
}

/** Whether this device speaks for a seat: its own, or any if it hosts. */
export function speaksFor(seat: string | null) {
  return hosting.value || seat === ownSeat.value?.id;
}

/** What the rules say of a deed. With no seat, it is one of the host's own. */
export function deedOf(story: Story, seat: string | null, verb: string) {
  return story.turns?.find((turn) => turn.seat === seat)?.deeds.find((deed) => deed.verb === verb);
}
