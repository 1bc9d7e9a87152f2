// Where things are: the checkout, the shared tool cache, and programs on the PATH.

import { statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const cargoHome = process.env.CARGO_HOME || path.join(homedir(), ".cargo");

/** @param {string[]} parts */
export function inRoot(...parts) {
  return path.join(root, ...parts);
}

/**
 * A place for tools that are slow to make. It is outside the checkout so that all checkouts share it.
 * @param {string[]} parts
 */
export function inToolCache(...parts) {
  return path.resolve(process.env.SOLITAIRE_CACHE || path.join(userCache(), "solitaire"), ...parts);
}

function userCache() {
  if (process.platform === "win32") return process.env.LOCALAPPDATA || path.join(homedir(), "AppData/Local");
  if (process.platform === "darwin") return path.join(homedir(), "Library/Caches");
  return process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
}

/**
 * The file name of a program on this system.
 * @param {string} name
 */
export function executable(name) {
  return process.platform === "win32" && !name.endsWith(".exe") ? `${name}.exe` : name;
}

/**
 * The first of these programs that exists. Each is a name on the PATH, or a full path.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return names
    .flatMap((name) => (path.isAbsolute(name) ? name : folders.map((at) => path.join(at, executable(name)))))
    .find(isFile);
}

/** @param {string} file */
function isFile(file) {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
