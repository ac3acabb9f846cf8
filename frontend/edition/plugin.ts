import type { Plugin } from "vite";

/** Lists this build's files in `edition.json`, for the phones that have no service worker to do so. */
export function edition(): Plugin {
  return {
    name: "edition",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const files = Object.keys(bundle)
          .filter((name) => /^assets\/.*(\.js|\.css|-latin-\d.*\.woff2)$/.test(name))
          .map((name) => `/${name}`);
        this.emitFile({ type: "asset", fileName: "edition.json", source: JSON.stringify({ files }) });
      },
    },
  };
}
