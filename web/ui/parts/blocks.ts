/** The boxes and bits of text that dialogs and panels are made of. */

import { type Child, el } from "./dom.ts";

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
