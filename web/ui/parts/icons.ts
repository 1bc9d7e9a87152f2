/** Small pictures in SVG. */

import { SUITS } from "../../board/art/glyphs.ts";

export function svg(tag: "svg" | "path", attributes: Record<string, string>, ...paths: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...paths);
  return element;
}

/** A line drawing on a grid of 24, like those of the toolbar. */
export function icon(path: string): SVGElement {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

export function suitPicture(suit: string, meaning: Record<string, string>): SVGElement {
  return svg("svg", { viewBox: "0 0 100 100", ...meaning }, svg("path", { d: SUITS[suit] ?? "" }));
}
