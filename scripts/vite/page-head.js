// Finishes index.html.

import { readFileSync } from "node:fs";
import { pack } from "../../web/engine/packing.ts";
import { inRoot } from "../lib/paths.js";

/** @returns {import("vite").Plugin} */
export function pageHead() {
  return {
    name: "page-head",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle }) {
        // The development server injects inline styles, which the policy forbids.
        if (!bundle) return html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, "");
        // The rules come with the page, so they fill the line while the script is being asked for.
        const children = pack(readFileSync(inRoot("build/wasm/table/table_bg.wasm")));
        // Most chat apps fetch a preview image only from a full address.
        const site = process.env.PUBLIC_URL?.replace(/\/?$/, "/") ?? "";
        return {
          html: html.replace('content="preview.jpg"', `content="${site}preview.jpg"`),
          tags: [
            { tag: "script", attrs: { id: "rules", type: "application/wasm" }, children, injectTo: "body" },
          ],
        };
      },
    },
  };
}
