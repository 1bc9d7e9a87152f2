// Types the catalogue, so that `tsc` refuses an unknown message or a missing argument.

import { mkdirSync, writeFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { messagesOf } from "./catalogue.js";
import { inRoot } from "./paths.js";

/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Element */

/** @type {Partial<Record<TYPE, string>>} */
const ARGUMENT_TYPES = {
  [TYPE.argument]: "string | number",
  [TYPE.select]: "string | boolean",
  [TYPE.plural]: "number",
  [TYPE.number]: "number",
  [TYPE.date]: "Date",
};

export function writeMessageTypes() {
  // A key that stands twice is written twice, which `tsc` refuses.
  const lines = messagesOf("en").map(([key, message]) => {
    const fields = [...new Map(argumentsOf(parse(message)))].map(([name, type]) => `${name}: ${type}`);
    return `  "${key}": [${fields.length > 0 ? `values: { ${fields.join("; ")} }` : ""}];`;
  });
  mkdirSync(inRoot("build"), { recursive: true });
  writeFileSync(inRoot("build/messages.ts"), `export interface Messages {\n${lines.join("\n")}\n}\n`);
}

/**
 * Each argument's name and type. Of two uses, the outer comes last.
 * @param {Element[]} elements
 * @returns {[name: string, type: string][]}
 */
export function argumentsOf(elements) {
  return elements.flatMap((element) => {
    const type = ARGUMENT_TYPES[element.type];
    if (!type || !("value" in element)) return [];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [...branches.flatMap(({ value }) => argumentsOf(value)), [element.value, type]];
  });
}
