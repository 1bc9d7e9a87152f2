// Compiles the catalogue, so that the page ships no message parser. English is imported as `name.json?messages`.
// Each other language becomes two files, which only its readers fetch.

import { createHash } from "node:crypto";
import compile from "icu-minify/compile";
import { LANGUAGES, messagesOf } from "../lib/catalogue.js";
import { readJson } from "../lib/npm.js";
import { keepWords } from "./keep-words.js";

const QUERY = "?messages";
const FOLDER_MODULE = "virtual:translations";
const CACHE = "maria-robie-words";
const KEEPER = "keep.js";

/** @param {[string, string][]} entries */
const compiled = (entries) =>
  JSON.stringify(Object.fromEntries(entries.map(([key, message]) => [key, compile(message)])));

/** @param {string} file */
const isFirst = (file) => file === "table.json" || file === "page.json";

function translations() {
  const files = LANGUAGES.filter((language) => language !== "en").flatMap((language) => [
    { name: `${language}-first.json`, source: compiled(messagesOf(language, isFirst)) },
    { name: `${language}-later.json`, source: compiled(messagesOf(language, (file) => !isFirst(file))) },
  ]);
  const hash = createHash("sha256")
    .update(JSON.stringify(files) + keepWords)
    .digest("hex")
    .slice(0, 8);
  return { folder: `assets/words-${hash}/`, files };
}

/** What the service worker needs to keep the reader's own language, and no other, for offline play. */
export function offlineWords() {
  return {
    importScripts: [translations().folder + KEEPER],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/words-/,
        handler: /** @type {const} */ ("CacheFirst"),
        options: { cacheName: CACHE },
      },
    ],
  };
}

/** @returns {import("vite").Plugin} */
export function messages() {
  return {
    name: "messages",
    enforce: "pre",
    resolveId: (id) => (id === FOLDER_MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${FOLDER_MODULE}`) return `export default "${translations().folder}";`;
      if (!id.endsWith(QUERY)) return;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      return { code: compiled(Object.entries(readJson(file))), moduleType: "json" };
    },
    generateBundle() {
      const { folder, files } = translations();
      files.push({ name: KEEPER, source: `(${keepWords})("${CACHE}", "${folder}");` });
      for (const { name, source } of files) this.emitFile({ type: "asset", fileName: folder + name, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = "" }, response, next) => {
        const file =
          url.includes("/words-") && translations().files.find(({ name }) => url.endsWith(`/${name}`));
        if (file) response.end(file.source);
        else next();
      });
    },
    // The page arrives in English, so that its bar can be drawn before any script runs.
    transformIndexHtml(html) {
      const english = Object.fromEntries(messagesOf("en", isFirst));
      return html
        .replace(/data-word="([\w.-]+)">/g, (tag, key) => tag + english[key])
        .replace(/data-label="([\w.-]+)"/g, (attribute, key) => `${attribute} aria-label="${english[key]}"`);
    },
  };
}
