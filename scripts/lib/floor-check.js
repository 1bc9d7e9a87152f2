// Finds what built files use that a browser of the floor lacks, by MDN's compatibility data.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import compatibility from "@mdn/browser-compat-data/forLegacyNode";
import { parse } from "acorn";
import { full } from "acorn-walk";
import binaryen from "binaryen";
import { transform } from "lightningcss";
import { FLOOR } from "./floor.js";
import { Failure } from "./run.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** Methods that are tested for before they are used, and valibot's `fallback`. */
const OPTIONAL_METHODS = new Set(["estimate", "getWeekInfo", "share", "fallback"]);

/** Style that an older browser can ignore with no harm. */
const OPTIONAL_STYLE =
  /^(-|(cursor|forced-color-adjust|overscroll-behavior|resize|scrollbar-width(: none)?|text-wrap|word-break: auto-phrase)$)/;

/** A browser that lacks this query has no such mode either. */
const OPTIONAL_QUERIES = new Set(["forced-colors"]);

/** MDN's note on what Safari 15 lacks on macOS 10.15, which runs no later Safari. */
const NEWER_SYSTEM = /Only available on macOS/;

/**
 * wasm-opt's name for each feature that Rust or it may emit, and MDN's. Reference types are left out, and so
 * refused: Safari 15 to 16.3 has them, but crashes on them.
 */
const WASM_FEATURES = /** @type {const} */ ({
  MutableGlobals: "mutable-globals",
  SignExt: "sign-extension-operations",
  NontrappingFPToInt: "non-trapping-float-to-int-conversions",
  BulkMemory: "bulk-memory-operations",
  BulkMemoryOpt: "bulk-memory-operations",
  Multivalue: "multi-value",
  SIMD128: "fixed-width-SIMD",
  TailCall: "tail-calls",
});

/** @param {string} folder */
export function checkFloor(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(js|css|wasm)$/.test(name),
  );
  const faults = findFaults(names.map((name) => [name, readFileSync(path.join(folder, name))]));
  if (faults.length > 0) throw new Failure(`Too new for the oldest browsers:\n${faults.join("\n")}`);
}

/** @param {[name: string, bytes: Buffer][]} files */
export function findFaults(files) {
  const scripts = new Map(
    files.filter(([name]) => name.endsWith(".js")).map(([name, bytes]) => [name, nodesOf(bytes)]),
  );
  const ownNames = new Set([...scripts.values()].flat().flatMap(memberDefinedBy));
  return files.flatMap(([name, bytes]) => {
    const faults =
      scripts.get(name)?.flatMap((node) => scriptFault(node, ownNames) ?? []) ??
      (name.endsWith(".css") ? styleFaults(bytes) : wasmFaults(bytes));
    return [...new Set(faults)].map((fault) => `${name}: ${fault}`);
  });
}

/** @param {Feature | undefined} feature */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(FLOOR).some(([browser, floor]) => {
    const statements = [support[/** @type {keyof typeof FLOOR} */ (browser)] ?? []].flat();
    return !statements.some(
      ({ version_added: added, flags, notes }) =>
        added &&
        !flags &&
        !NEWER_SYSTEM.test(`${notes}`) &&
        added.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0,
    );
  });
}

/** Types are gone from a built file, so a name is too new only if it is so on every interface that has it. */
const tooNewNames = new Map();
noteNames({ ...compatibility.api, ...compatibility.javascript.builtins });

/** @param {object} features */
function noteNames(features) {
  for (const [key, feature] of Object.entries(features)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    tooNewNames.set(name, (tooNewNames.get(name) ?? true) && isTooNew(feature));
    noteNames(feature);
  }
}

/**
 * Syntax after ES2022 fails to parse.
 * @param {Buffer} bytes
 */
function nodesOf(bytes) {
  /** @type {import("acorn").AnyNode[]} */
  const nodes = [];
  full(parse(bytes.toString(), { ecmaVersion: 2022, sourceType: "module" }), (node) => nodes.push(node));
  return nodes;
}

/** @param {import("acorn").AnyNode} node */
function memberDefinedBy(node) {
  const assigned =
    node.type === "AssignmentExpression" && node.left.type === "MemberExpression" && node.left.property;
  const name = "key" in node ? node.key : assigned;
  return name && "name" in name ? [name.name] : [];
}

/**
 * @param {import("acorn").AnyNode} node
 * @param {Set<string>} ownNames what the site's own objects call their members
 */
function scriptFault(node, ownNames) {
  if (node.type === "StaticBlock") return "a static block";
  if (node.type === "Literal" && /\(\?<[=!]/.test(node.regex?.pattern ?? "")) return "a lookbehind";
  if (node.type === "TemplateElement" || node.type === "Literal")
    return mediaFaults(node.type === "Literal" ? `${node.value}` : node.value.raw)[0];
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;
  const { callee } = node;
  const called = callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
  // The shortest names are the minifier's.
  if (called.type !== "Identifier" || called.name.length < 3) return undefined;
  // The policy has to allow these for Safari 15's sake, so nothing else stops them.
  if (called.name === "eval" || called.name === "Function") return "code made from text";
  const excused = ownNames.has(called.name) || OPTIONAL_METHODS.has(called.name);
  return tooNewNames.get(called.name) && !excused ? `${called.name}()` : undefined;
}

/** @param {Buffer} code */
function styleFaults(code) {
  const { properties, selectors, types, "at-rules": atRules } = compatibility.css;
  const text = transform({ filename: "", code }).code.toString();
  /** @type {[RegExp, (name: string) => Feature | undefined][]} */
  const kinds = [
    [/^\s*([\w-]+): /gm, (name) => properties?.[name]],
    [
      /^\s*([\w-]+: [\w-]+);/gm,
      (pair) => pair.split(": ").reduce((feature, name) => feature?.[name], properties),
    ],
    [/:([\w-]+)(?=.*[{,]$)/gm, (name) => selectors?.[name]],
    [/@([\w-]+)/g, (name) => atRules?.[name]],
    [/([\w-]+)\(/g, (name) => types?.[name] ?? types?.color?.[name]],
    [/\d(cq[a-z]+)\b/g, () => types?.length?.container_query_length_units],
    [/\d([dsl]v[hw])\b/g, () => types?.length?.viewport_percentage_units_dynamic],
  ];
  const named = kinds.flatMap(([pattern, find]) =>
    [...text.matchAll(pattern)].flatMap(([, name = ""]) => (isTooNew(find(name)) ? name : [])),
  );
  const ranges = /@media[^{]*[<>]/.test(code.toString()) ? ["a range in a media query"] : [];
  const queries = text.match(/@media[^{]*/g)?.flatMap(mediaFaults) ?? [];
  const needed = named.filter(
    (name) => !OPTIONAL_STYLE.test(name) && !OPTIONAL_STYLE.test(name.split(":")[0] ?? ""),
  );
  return [...needed, ...ranges, ...queries];
}

/** @param {string} query */
function mediaFaults(query) {
  const features = [...query.matchAll(/\((?:min-|max-)?([a-z-]+) ?[:<>=]/g)].map(([, name = ""]) => name);
  return features
    .filter((name) => !OPTIONAL_QUERIES.has(name) && isTooNew(compatibility.css["at-rules"]?.media?.[name]))
    .map((name) => `the media query ${name}`);
}

/** @param {Buffer} bytes */
function wasmFaults(bytes) {
  const module = binaryen.readBinary(bytes);
  const allowed = Object.entries(WASM_FEATURES).filter(
    ([, name]) => !isTooNew(compatibility.webassembly[name]),
  );
  module.setFeatures(
    allowed.map(([name]) => Reflect.get(binaryen.Features, name)).reduce((all, one) => all | one),
  );
  const valid = module.validate();
  module.dispose();
  return valid ? [] : ["a WebAssembly feature"];
}
