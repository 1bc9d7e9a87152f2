/** The controls and bits of text that dialogs are made of. */

import { type Child, el } from "./dom.ts";

/** A name with a line of explanation under it. */
export function captioned(name: string, caption?: string): HTMLElement {
  return el("span", { class: "captioned" }, el("b", {}, name), " ", caption && el("small", {}, caption));
}

export function note(...content: Child[]): HTMLElement {
  return el("p", { class: "note" }, ...content);
}

export function row(...content: Child[]): HTMLElement {
  return el("div", { class: "actions" }, ...content);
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
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "choices" }, ...choices));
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

/** Figures, each above its name. */
export function tiles(figures: [name: string, value: string | number][]): HTMLElement {
  const tile = ([name, value]: [string, string | number]): HTMLElement =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(value)));
  return el("dl", { class: "tiles" }, ...figures.map(tile));
}
