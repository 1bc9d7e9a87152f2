import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { BUILD_TARGETS } from "./scripts/lib/floor.js";
import { courts } from "./scripts/vite/courts.js";
import { gamePages } from "./scripts/vite/game-pages.js";
import { messages, offlineWords } from "./scripts/vite/messages.js";
import { pageHead } from "./scripts/vite/page-head.js";

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  build: {
    target: BUILD_TARGETS,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // One file for all that the first deal needs, since it compresses better than several.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "table", tags: ["$initial"] }] } } },
  },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**", "**/fuzz/**"] } },
  plugins: [
    courts(),
    messages(),
    pageHead(),
    gamePages(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,txt}"],
        // A link may carry its deal after "?", and is still the one page.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        ...offlineWords(),
        clientsClaim: true,
      },
      manifest: {
        name: "Maria & Robie solitaire",
        short_name: "Maria & Robie",
        description: "Solitaire with winnable deals and hints that don't cheat.",
        display: "standalone",
        theme_color: "#256b5d",
        background_color: "#256b5d",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
