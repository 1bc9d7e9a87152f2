/** Buttons that show a sign in place of their name. */

import { t } from "../words/catalogue.ts";
import { button } from "./dom.ts";
import { icon } from "./icons.ts";

export function glyphButton(sign: string, label: string, act: () => void, tone = ""): HTMLButtonElement {
  return button(sign, act, { "aria-label": label, class: `glyph ${tone}` });
}

export function closeButton(close: () => void): HTMLButtonElement {
  return glyphButton("×", t("action.close"), close, "quiet");
}

export function iconButton(path: string, label: string, act: () => void, tone: string): HTMLButtonElement {
  return button(icon(path), act, { class: tone, "aria-label": label, title: label });
}
