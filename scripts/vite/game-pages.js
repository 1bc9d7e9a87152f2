// Copies the finished page into a folder for each game, with that game's own title, preview and text.

import { existsSync, readFileSync } from "node:fs";
import { runnerImport } from "vite";
import { readJson } from "../lib/npm.js";
import { inRoot } from "../lib/paths.js";
import { messages } from "./messages.js";

const ARTICLE = '<article lang="en"></article>';

/** @returns {import("vite").Plugin} */
export function gamePages() {
  return {
    name: "game-pages",
    enforce: "post",
    async generateBundle(_, bundle) {
      const home = /** @type {{ source: string }} */ (/** @type {unknown} */ (bundle["index.html"]));
      const rules = await import("#wasm/table");
      rules.initSync({ module: readFileSync(inRoot("build/wasm/table/table_bg.wasm")) });
      const games = rules.games();
      /** @type {{ module: typeof import("./page-text.js") }} */
      const { module: words } = await runnerImport(inRoot("scripts/vite/page-text.js"), {
        plugins: [messages()],
      });
      const links = words.gameLinks(games);

      for (const [index, game] of games.entries()) {
        // The first game's data has no folder.
        const data = inRoot("data", index === 0 ? "" : game.id);
        const habits = existsSync(`${data}/advice.json`) ? readJson(`${data}/advice.json`) : [];
        const { name, title, description, article } = words.textOf(game, habits);
        // Only the first game has deals in the first load.
        const deals = Object.values(bundle).find(
          (file) =>
            index > 0 && file.type === "chunk" && file.facadeModuleId?.endsWith(`/${game.id}/winnable.json`),
        );
        const source = home.source
          // All that the page fetches lies in the site's folder, where one service worker serves every page.
          .replace("base-uri 'none'", "base-uri 'self'")
          .replace(/<meta charset[^>]*>/, '$&<base href="../" />')
          .replace(/<title>.*<\/title>/, `<title>${title}</title>`)
          .replace(/("og:title" content=")[^"]*/, `$1${title}`)
          .replace(/(description" content=")[^"]*/g, `$1${description}`)
          .replace('preview.jpg"', `previews/${game.id}.jpg"`)
          .replace(
            "</head>",
            deals ? `<link rel="modulepreload" crossorigin href="${deals.fileName}" />$&` : "$&",
          )
          .replace("<body>", `<body data-game="${game.id}">`)
          .replace(/(id="game-name">)[^<]*/, `$1${name}`)
          .replace(ARTICLE, ARTICLE.replace("><", `>${article}${links}<`));
        this.emitFile({ type: "asset", fileName: `${game.id}/index.html`, source });
      }
      home.source = home.source.replace(ARTICLE, ARTICLE.replace("><", `>${links}<`));
    },
  };
}
