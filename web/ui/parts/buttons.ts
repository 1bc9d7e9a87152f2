import { t } from "../words/catalogue.ts";
import { button } from "./dom.ts";

export function glyphButton(sign: string, label: string, act: () => void): HTMLButtonElement {
  return button(sign, act, { "aria-label": label, class: "glyph" });
}

export function closeButton(close: () => void): HTMLButtonElement {
  return button("×", close, { "aria-label": t("action.close"), class: "glyph quiet" });
}
