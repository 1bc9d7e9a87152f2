// Reads the message catalogue: a folder for each language, with the same files in each.

import { readdirSync } from "node:fs";
import { readJson } from "./npm.js";
import { inRoot } from "./paths.js";

const FOLDER = "web/ui/words";

export const LANGUAGES = readdirSync(inRoot(FOLDER), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * @param {string} language
 * @param {(file: string) => boolean} [wanted]
 * @returns {[key: string, message: string][]}
 */
export function messagesOf(language, wanted = () => true) {
  const files = readdirSync(inRoot(FOLDER, language)).filter(wanted);
  return files.flatMap((file) => Object.entries(readJson(inRoot(FOLDER, language, file))));
}
