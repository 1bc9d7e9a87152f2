/** Links, as the core reads and writes them. */

export { type Reading, readLink } from "#wasm/table";
