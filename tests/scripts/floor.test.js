import binaryen from "binaryen";
import { expect, test } from "vitest";
import { findFaults } from "../../scripts/lib/floor-check.js";
import { checkNode } from "../../scripts/lib/npm.js";

const faultsOf = (name, bytes) => findFaults([[name, bytes]]).map((fault) => fault.replace(`${name}: `, ""));

test.each([
  ["a.js", "list.findLast(Boolean); dialog.showModal()", []],
  [
    "a.js",
    "list.toSorted(); pen.roundRect(); new OffscreenCanvas()",
    ["toSorted()", "roundRect()", "OffscreenCanvas()"],
  ],
  ["a.js", "class A { static {} }; /(?<=a)b/", ["a static block", "a lookbehind"]],
  ["a.js", "new Function(text)", ["code made from text"]],
  ["a.js", "new Intl.ListFormat()", ["ListFormat()"]],
  ["a.js", 'matchMedia("(resolution: " + ratio + "dppx)")', ["the media query resolution"]],
  ["a.css", "@media (min-resolution:2dppx){a{color:red}}", ["the media query resolution"]],
  ["a.css", "a{float:inline-end;contain:inline-size}", ["float: inline-end", "contain: inline-size"]],
  ["a.css", "@media (max-width:9px){a:focus-visible{inset:0}}", []],
  ["a.css", "@media (width<=9px){a{color:red}}", ["a range in a media query"]],
  [
    "a.css",
    "a:has(b){translate:1px;height:9dvh;color:color-mix(in srgb,var(--a),red)}",
    ["translate", "has", "color-mix", "dvh"],
  ],
])("%s with %s", (file, text, faults) => expect(faultsOf(file, Buffer.from(text))).toEqual(faults));

test("wasm with vector instructions is too new", () => {
  const faultsWith = (body) =>
    faultsOf("a.wasm", binaryen.parseText(`(module (func (drop ${body})))`).emitBinary());
  expect(faultsWith("(i32.extend8_s (i32.const 1))")).toEqual([]);
  expect(faultsWith("(i32x4.splat (i32.const 1))")).toEqual(["a WebAssembly feature"]);
});

test("wasm with reference types is refused", () => {
  const module = binaryen.parseText(`(module (func (export "f") (param externref)))`);
  module.setFeatures(binaryen.Features.ReferenceTypes);
  expect(faultsOf("a.wasm", module.emitBinary())).toEqual(["a WebAssembly feature"]);
});

test("only a Node that Vite can use is accepted", () => {
  for (const version of ["20.19.0", "22.12.0", "24.1.0"]) expect(() => checkNode(version)).not.toThrow();
  for (const version of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"])
    expect(() => checkNode(version)).toThrow(version);
});
