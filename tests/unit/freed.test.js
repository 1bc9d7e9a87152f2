import { describe, expect, test } from "vitest";
import { DEAL, engine, rules } from "../support/engine.js";

/** What each class is made from, where a link is not enough. */
const MORE_ARGUMENTS = { Hindsight: [1000] };
/** Several times as many as could be leaked from WebAssembly's stack. */
const CALLS = 20_000;

describe.each([
  ["table", rules],
  ["engine", engine],
])("in the %s module", (_, module) => {
  const classes = Object.entries(module).filter(([, value]) => value.prototype?.free);

  test.each(classes)("a freed %s throws, however often, and leaves the module sound", (name, Class) => {
    const make = () => new Class(DEAL, ...(MORE_ARGUMENTS[name] ?? []));
    const freed = make();
    freed.free();
    const methods = Object.getOwnPropertyNames(Class.prototype).filter((method) => method !== "constructor");
    const messages = new Set();
    // Without their stacks, this many errors take no time.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    for (let call = 0; call < CALLS; call++) {
      try {
        freed[methods[call % methods.length]]();
        messages.add("nothing was thrown");
      } catch (error) {
        messages.add(error.message);
      }
    }
    Error.stackTraceLimit = stackTraceLimit;
    expect([...messages]).toEqual([`this ${name} has been freed`]);

    make().free();
    expect(new module.Table(DEAL).play("d.d")).toHaveLength(2);
  });
});
