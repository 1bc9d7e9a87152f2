/** The controls, pictures and bits of text that dialogs and panels are made of. */

import { SUITS } from "../../board/art/glyphs.ts";
import { games } from "../../engine/rules.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { button, type Child, el } from "./dom.ts";

export function div(className: string, ...content: Child[]): HTMLElement {
  return el("div", { class: className }, ...content);
}

export function paragraph(...content: Child[]): HTMLElement {
  return el("p", {}, ...content);
}

/** The content security policy forbids a `style` attribute. */
export function styled(element: HTMLElement, styles: Record<string, string>): HTMLElement {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value);
  return element;
}

/** A name with a line of explanation under it. */
export function captioned(name: string, caption?: string): HTMLElement {
  return el("span", { class: "captioned" }, el("b", {}, name), " ", caption && el("small", {}, caption));
}

export function note(...content: Child[]): HTMLElement {
  return el("p", { class: "note" }, ...content);
}

export function fault(...content: Child[]): HTMLElement {
  return el("p", { class: "fault" }, ...content);
}

export function glyphButton(sign: string, label: string, act: () => void, tone = ""): HTMLButtonElement {
  return button(sign, act, { "aria-label": label, class: `glyph ${tone}` });
}

export function closeButton(close: () => void): HTMLButtonElement {
  return glyphButton("×", t("action.close"), close, "quiet");
}

export type Option<Value> = [value: Value, label: Child];

export function radios<Value extends string>(
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  onChoose: (value: Value) => void,
): HTMLElement {
  const choices = options.map(([value, label]) => {
    const input = el("input", { type: "radio", name: legend, value });
    input.checked = value === chosen;
    input.addEventListener("change", () => onChoose(value));
    return el("label", {}, input, label);
  });
  return el("fieldset", {}, el("legend", {}, legend), div("choices", ...choices));
}

export function select(
  label: string,
  options: Option<string>[],
  chosen: string,
  onChoose: (value: string) => void,
): HTMLElement {
  const list = el("select", {}, ...options.map(([value, text]) => el("option", { value }, text)));
  list.value = chosen;
  list.addEventListener("change", () => onChoose(list.value));
  return el("label", { class: "field" }, el("span", {}, label), list);
}

export function gameChoice(chosen: string, onChoose: (game: string) => void): HTMLElement {
  const options = games().map(({ id }): Option<string> => [id, gameName(id)]);
  return select(t("newDeal.game"), options, chosen, onChoose);
}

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

export function iconButton(path: string, label: string, act: () => void, tone: string): HTMLButtonElement {
  return button(icon(path), act, { class: tone, "aria-label": label, title: label });
}

export function suitPicture(suit: string, meaning: Record<string, string>): SVGElement {
  return svg("svg", { viewBox: "0 0 100 100", ...meaning }, svg("path", { d: SUITS[suit] ?? "" }));
}
