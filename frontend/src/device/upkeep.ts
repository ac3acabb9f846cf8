import { keepAppFiles } from "./appFiles";
import { packTables } from "./packing";
import { stayAwakeInSessions } from "./wakeLock";

export function startUpkeep() {
  if (import.meta.env.PROD) keepAppFiles();
  packTables();
  stayAwakeInSessions();
}
