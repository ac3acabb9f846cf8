import { beforeEach, expect, test } from "vitest";
import { copiedUnder, copier, copyAt, dropCopies } from "./copies";
import { setOwner } from "./owner";

beforeEach(async () => {
  await dropCopies();
  setOwner("linh");
});

test("a copy is given only to the account that it was made for", async () => {
  await copier()("/notes/1/", "Linh's");
  setOwner("ada");
  expect([await copyAt("/notes/1/"), await copiedUnder("/")]).toEqual([undefined, []]);
  setOwner("linh");
  expect([await copyAt("/notes/1/"), await copiedUnder("/")]).toEqual(["Linh's", ["/notes/1/"]]);
});

test("a reply that was on its way when its table was dropped is not kept, and another table's is", async () => {
  const keep = copier();
  await dropCopies("/thornwood/");
  await keep("/thornwood/notes/", "A secret");
  await keep("/briarwood/notes/", "A promise");
  expect(await copiedUnder("/")).toEqual(["/briarwood/notes/"]);
});

test("a reply that was on its way when the device changed hands is not kept", async () => {
  const keep = copier();
  setOwner("ada");
  await keep("/notes/", "Linh's");
  expect(await copyAt("/notes/")).toBeUndefined();
});
