import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";

// GraphiQL 3 ships ready-made, so it is copied and costs the build no time. React comes as its peer.
const FILES = [
  "./index.html",
  "./start.js",
  "../node_modules/graphiql/graphiql.min.css",
  "../node_modules/graphiql/graphiql.min.js",
  "../node_modules/react/umd/react.production.min.js",
  "../node_modules/react-dom/umd/react-dom.production.min.js",
];

/** Puts GraphiQL beside the app, which never loads it. */
export function graphiql(): Plugin {
  return {
    name: "graphiql",
    generateBundle() {
      const emit = (name: string, file: string) => {
        const source = readFileSync(new URL(file, import.meta.url));
        this.emitFile({ type: "asset", fileName: `graphiql/${name}`, source });
      };
      for (const file of FILES) emit(basename(file), file);
      emit("LICENSE.txt", "../node_modules/graphiql/LICENSE");
    },
  };
}
