import type { Row } from "../api/types";
import type { Role } from "../art/RoleEmblem";
import { find, rows } from "../campaign/state";
import { t } from "../language";
import { shortened } from "./shortened";

export type Story = Row<"stories">;

export function nameOf(seat: string | null | undefined) {
  return find("seats", seat)?.name ?? t`Somebody`;
}

export function shortNameOf(seat: string | null | undefined) {
  return shortened(nameOf(seat));
}

export function roleOf(story: Story, seat: string | undefined): Role | undefined {
  if (!seat || !story.seats.includes(seat)) return undefined;
  if (seat === story.heroine_player) return "heroine";
  return seat === story.narrator ? "narrator" : "companion";
}

export function playerOf(story: Story, seat: string) {
  return rows("story-players").find((player) => player.story === story.id && player.seat === seat);
}

export function heroineOf(story: Story) {
  return shortened(characterOf(story, story.heroine_player) ?? t`the heroine`);
}

/** The name of whoever a seat plays just now, if anybody. */
export function characterOf(story: Story, seat: string) {
  if (seat === story.heroine_player) return find("heroines", story.heroine)?.name;
  return find("companions", playerOf(story, seat)?.companion)?.name;
}

export function calledIn(story: Story, seat: string) {
  return shortened(characterOf(story, seat) ?? nameOf(seat));
}

export function companionCalled(id: string | null) {
  const companion = find("companions", id);
  return companion && shortened(companion.name);
}

export function foeOf(story: Story) {
  return shortened(find("antagonists", story.antagonist)?.name ?? t`The antagonist`);
}

/** The heroine, then each companion who travels with her. */
export function partyOf(story: Story) {
  return [story.heroine_player, ...story.seats.filter((seat) => playerOf(story, seat)?.companion)];
}

export function chaptersOf(story: Story) {
  return rows("chapters").filter((chapter) => chapter.story === story.id);
}

/** The chapter that is being played, and so none between two. */
export function chapterOf(story: Story) {
  return ["chapter", "challenge", "aftermath"].includes(story.phase) ? chaptersOf(story).at(-1) : undefined;
}

export function challengeIn(chapter: Row<"chapters"> | undefined) {
  return rows("challenges").find((challenge) => challenge.chapter === chapter?.id);
}

export function movesIn(chapter: Row<"chapters"> | undefined) {
  return rows("companion-moves").filter((move) => move.chapter === chapter?.id);
}
