import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { edition } from "./edition/plugin.ts";
import { graphiql } from "./graphiql/plugin.ts";
import { translations } from "./messages/plugin.ts";
import { SERVER_PATHS } from "./src/serverPaths.ts";

const PAPER = "#f4ead3";

export default defineConfig({
  build: {
    outDir: process.env.PWA_OUT_DIR || "../fablekeep/pwa",
    // A folder named from outside may hold files that are not ours to delete.
    emptyOutDir: !process.env.PWA_OUT_DIR,
    manifest: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // All that the first screen needs, in one file: dozens of small ones are slower, and compress worse.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "first", tags: ["$initial"] }] } } },
  },
  // The server compares Origin with Host, so the proxy must leave Host alone.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", changeOrigin: false } } },
  test: { environment: "happy-dom" },
  plugins: [
    graphiql(),
    translations(),
    edition(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        id: "/",
        name: "Fablekeep",
        short_name: "Fablekeep",
        description: "A keep for the tales you tell round the table.",
        display: "standalone",
        theme_color: PAPER,
        background_color: PAPER,
        icons: [
          { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "/maskable-192.png", sizes: "192x192", type: "image/png", purpose: "maskable" },
          { src: "/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        // So that a first visit can lose the network too, without a reload in between.
        clientsClaim: true,
        // Other alphabets are fetched when a name needs them.
        globPatterns: ["**/*.{html,js,css,svg}", "assets/*-latin-[0-9]*.woff2"],
        globIgnores: ["graphiql/**"],
        navigateFallbackDenylist: [SERVER_PATHS],
      },
    }),
  ],
});
