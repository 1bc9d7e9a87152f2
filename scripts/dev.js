// npm run dev [-- --port N] [--host ADDRESS]

import path from "node:path";
import { readAddress } from "./lib/address.js";
import { root } from "./lib/paths.js";
import { main, report, say } from "./lib/run.js";
import { buildWasm } from "./lib/wasm.js";

await main(async () => {
  const { host, port } = readAddress();
  await buildWasm();
  const { createServer } = await import("vite");
  const server = await createServer({
    root,
    clearScreen: false,
    server: { host, port, strictPort: port !== undefined },
    plugins: [rebuildRust()],
  });
  await server.listen();
  server.printUrls();
  say("Watching the Rust and the TypeScript. Press Ctrl+C to stop");
});

/** @returns {import("vite").Plugin} */
function rebuildRust() {
  let builds = Promise.resolve();
  let isQueued = false;
  return {
    name: "rebuild-rust",
    configureServer({ watcher, ws }) {
      watcher.on("all", (_, file) => {
        if (!file.startsWith(path.join(root, "crates")) && path.basename(file) !== "Cargo.toml") return;
        if (isQueued) return;
        isQueued = true;
        builds = builds
          .then(async () => {
            isQueued = false;
            await buildWasm();
            ws.send({ type: "full-reload" });
          })
          .catch(report);
      });
    },
    // The page is reloaded once all the modules are whole, not as each of their files is written.
    hotUpdate: ({ file }) => (file.includes("/build/wasm/") ? [] : undefined),
  };
}
