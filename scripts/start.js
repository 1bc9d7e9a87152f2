// npm start [-- --port N] [--host ADDRESS]

import { networkInterfaces } from "node:os";
import { readAddress } from "./lib/address.js";
import { Failure, main, say } from "./lib/run.js";
import { buildSite, siteFolder } from "./lib/site.js";
import { serve } from "./lib/static-server.js";

/** Browsers keep saved games by address, so the first of these that is free is used, not a random one. */
const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => 4173 + index);

await main(async () => {
  const { host, port } = readAddress();
  await buildSite();
  const server = await serveOnFirstFree(host, port === undefined ? USUAL_PORTS : [port]);
  const urls = host === "0.0.0.0" ? ownAddresses().map((own) => server.url.replace(host, own)) : [server.url];
  for (const url of urls) say(`Play at ${url}`);
  say("Press Ctrl+C to stop");
});

/**
 * @param {string} host
 * @param {number[]} ports
 */
async function serveOnFirstFree(host, ports) {
  let cause = "";
  for (const port of ports) {
    try {
      return await serve({ folder: siteFolder, host, port });
    } catch (error) {
      cause = error instanceof Error ? error.message : `${error}`;
    }
  }
  throw new Failure(`Could not serve the game (${cause}). Choose another place with --port or --host.`);
}

function ownAddresses() {
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return interfaces.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}
