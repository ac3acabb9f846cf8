import { type IDBPDatabase, openDB } from "idb";
import { owner } from "./owner";

const STORE = "copies";
/** Raise it when the app can no longer read what the server used to send. The old copies are then dropped. */
const FORMAT = 1;
const PICTURES = /\/api\/v1\/[\w/-]+\.webp\?v=[\w-]+/g;

/** What the disk would not take, being full or forbidden. */
const spill = new Map<string, string>();
const drops: string[] = [];
let opening: Promise<IDBPDatabase> | undefined;

/** What the server last said at this address, to whoever owns this device. */
export async function copyAt(address: string) {
  const key = keyOf(address);
  return spill.get(key) ?? onDisk<string | undefined>((disk) => disk.get(STORE, key)).catch(() => undefined);
}

/** Take one before asking the server: it keeps nothing if the copies were dropped while the reply was on its way. */
export function copier() {
  const [taken, by] = [drops.length, owner.peek()];
  return async (address: string, text: string) => {
    const key = keyOf(address);
    if (!by || by !== owner.peek() || drops.slice(taken).some((start) => key.startsWith(start))) return;
    spill.set(key, text);
    try {
      await onDisk((disk) => disk.put(STORE, text, key));
      if (spill.get(key) === text) spill.delete(key);
    } catch {
      // An outdated copy must not stand in for this one, the next time that the app is opened.
      await onDisk((disk) => disk.delete(STORE, key)).catch(() => {});
    }
  };
}

/** The addresses that begin so, and have a copy. */
export async function copiedUnder(address: string) {
  const start = keyOf(address);
  const stored = await onDisk((disk) => disk.getAllKeys(STORE, under(start))).catch(() => []);
  const keys = new Set([...spill.keys(), ...(stored as string[])]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(keyOf("").length));
}

/** Drops the copies whose address begins so. With no address, it drops everybody's. */
export async function dropCopies(address?: string) {
  const start = address ? keyOf(address) : "";
  const texts: string[] = [];
  drops.push(start);
  for (const [key, text] of spill) if (key.startsWith(start) && spill.delete(key)) texts.push(text);
  await onDisk(async (disk) => {
    const { store, done } = disk.transaction(STORE, "readwrite");
    const [found] = await Promise.all([store.getAll(under(start)), store.delete(under(start)), done]);
    texts.push(...found);
  }).catch(() => {});
  // Pictures lie in the browser's own cache, and only the server's refusal can put them out of it.
  const pictures = [...new Set(texts.join().match(PICTURES))];
  for (const picture of pictures) fetch(picture, { cache: "reload", priority: "low" }).catch(() => {});
}

function keyOf(address: string) {
  return `${owner.peek()} ${address}`;
}

function under(start: string) {
  return IDBKeyRange.bound(start, `${start}\uffff`);
}

async function onDisk<Data>(use: (disk: IDBPDatabase) => Promise<Data>) {
  const reopen = () => {
    opening = undefined;
  };
  opening ??= openDB("fablekeep-copies", FORMAT, {
    upgrade(disk, was) {
      if (was) disk.deleteObjectStore(STORE);
      disk.createObjectStore(STORE);
    },
    blocking(_was, _wanted, { target }) {
      (target as IDBDatabase).close();
      reopen();
    },
    terminated: reopen,
  });
  return use(await opening);
}
