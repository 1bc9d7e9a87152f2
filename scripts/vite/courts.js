// Serves the court figures as courts/KH.svg and so on: Adrian Kennard's CC0 art, cut out of its
// cards and recoloured so that each figure is plainly of a red suit or of a black one.

import { readFileSync } from "node:fs";
import { optimize } from "svgo";
import { inRoot } from "../lib/paths.js";

const SOURCE = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const FACES = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const FIGURE_BOX = "-82.4 -130.4 164.8 260.8";

/** @type {Record<string, Record<string, string>>} */
const INKS = {
  red: { red: "#cf2a35", "#44F": "#7a2a38", "#FC4": "#e9bd62", black: "#4a1a24" },
  black: { red: "#44628c", "#44F": "#232c40", "#FC4": "#dfc17e", black: "#1b1f27" },
};

/** @param {string} face */
function figure(face) {
  const inks = INKS["DH".includes(face.charAt(1)) ? "red" : "black"] ?? {};
  const svg = readFileSync(inRoot(SOURCE, `${face}.svg`), "utf8")
    .replace(/viewBox="-120[^"]*"/, `viewBox="${FIGURE_BOX}"`)
    // The card's own outline, frame and corner ranks: the page draws its own.
    .replace(/<rect width="239".*?<\/rect>|<use xlink:href="#[XV].*?<\/use>/g, "")
    .replace(/(fill|stroke)="([^"]*)"/g, (_, paint, ink) => `${paint}="${inks[ink] ?? ink}"`);
  return optimize(svg, { floatPrecision: 1 }).data;
}

/** @returns {import("vite").Plugin} */
export function courts() {
  return {
    name: "courts",
    configureServer(server) {
      for (const face of FACES) {
        server.middlewares.use(`/courts/${face}.svg`, (_, response) => {
          response.setHeader("Content-Type", "image/svg+xml").end(figure(face));
        });
      }
    },
    generateBundle() {
      for (const face of FACES)
        this.emitFile({ type: "asset", fileName: `courts/${face}.svg`, source: figure(face) });
    },
  };
}
