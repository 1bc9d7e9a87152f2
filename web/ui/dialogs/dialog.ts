/** Native modal dialogs, one at a time, and the controls that they share. */

import { button, type Child, el } from "../dom.ts";
import { t } from "../words/catalogue.ts";

let opener: Element | null = null;

export function openDialog(title: string, ...content: Child[]): void {
  const previous = document.querySelector("dialog");
  if (!previous) opener = document.activeElement;
  previous?.remove();
  const close = button("×", closeDialog, { "aria-label": t("action.close"), class: "glyph quiet" });
  const body = el("div", { class: "body", tabindex: "0", role: "group", "aria-label": title }, ...content);
  const heading = el("div", { class: "heading" }, el("h2", { id: "dialog-title" }, title), close);
  const dialog = el("dialog", { "aria-labelledby": "dialog-title" }, heading, body);
  dialog.addEventListener("close", () => dialog.isConnected && closeDialog());
  // Only the backdrop is the dialog itself: its heading and body cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.remove();
  if (dialog && opener instanceof HTMLElement) opener.focus();
}

/** A button that closes the dialog before it acts. */
export function leaveBy(
  label: Child,
  act: () => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const leave = (): void => {
    closeDialog();
    act();
  };
  return button(label, leave, attributes);
}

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
