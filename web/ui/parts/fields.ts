/** Labelled choices. */

import { games } from "../../engine/rules.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { div } from "./blocks.ts";
import { type Child, el } from "./dom.ts";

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
