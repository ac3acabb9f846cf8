import { po } from "gettext-parser";
import type { Plugin } from "vite";

/** Lets the app import a .po file. What is unfinished or marked as fuzzy stays in English. */
export function translations(): Plugin {
  return {
    name: "translations",
    transform(source, path) {
      if (!path.endsWith(".po")) return;
      const done = Object.values(po.parse(source).translations[""] ?? {})
        .filter(
          ({ msgid, msgstr, comments }) =>
            msgid && msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy"),
        )
        .map(({ msgid, msgstr }) => [msgid, msgstr]);
      return { code: `export default ${JSON.stringify(Object.fromEntries(done))}`, map: null };
    },
  };
}
