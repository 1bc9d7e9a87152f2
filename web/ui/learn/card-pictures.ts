/** Small pictures of piles, drawn with the table's own cards. */

import { Deck } from "../../board/art/deck.ts";
import { readPalette } from "../../board/art/palette.ts";
import { cardMetrics } from "../../board/card-metrics.ts";
import type { Index } from "../../board/fan.ts";
import { el } from "../parts/dom.ts";

/** A pile's faces, bottom first, with "?" for a card face down; or a sign that stands between piles. */
export type Part = { cards: string; fan?: "down" | "right" } | { sign: string };

const WIDTH = 40;

/** Cards of this width, in the page's present colours. */
export function sampleDeck(width: number, largePrint = false): Deck {
  const card = cardMetrics(width, 1.4, { large: largePrint, columns: true });
  return new Deck(card, devicePixelRatio, readPalette(document.documentElement));
}

/** With no description, it is only a decoration. */
export function cardPicture(description: string | undefined, parts: Part[]): HTMLElement {
  const deck = sampleDeck(WIDTH);
  const drawn = parts.map((part) =>
    "sign" in part ? el("span", {}, part.sign) : pile(deck, part.cards, part.fan),
  );
  deck.release();
  const meaning: Record<string, string> = description
    ? { role: "img", "aria-label": description }
    : { "aria-hidden": "true" };
  return el("div", { class: "picture", ...meaning }, ...drawn);
}

function pile(deck: Deck, cards: string, fan: "down" | "right" = "down"): HTMLElement {
  if (cards === "") return el("span", { class: "slot" });
  const { card, scale, bleed } = deck;
  const faces = cards.split(" ");
  const [across, down] = fan === "down" ? [0, card.strip] : [card.edge.width * 1.15, 0];
  const index: Index =
    fan === "down" ? { side: "top", glyph: card.glyph } : { side: "left", glyph: card.edge.glyph };
  const canvas = el("canvas");
  canvas.width = Math.ceil((card.width + across * (faces.length - 1)) * scale) + bleed * 2;
  canvas.height = Math.ceil((card.height + down * (faces.length - 1)) * scale) + bleed * 2;
  canvas.style.width = `${canvas.width / scale}px`;
  const pen = canvas.getContext("2d");
  faces.forEach((face, place) => {
    const picture =
      face === "?" ? deck.back() : deck.face(face, place < faces.length - 1 ? index : undefined);
    pen?.drawImage(picture, Math.round(across * place * scale), Math.round(down * place * scale));
  });
  return canvas;
}
