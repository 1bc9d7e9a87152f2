import type { App } from "../../app.ts";
import { addressOf } from "../../game/address.ts";
import { button, el, fill } from "../dom.ts";
import { captioned, note, openDialog } from "./dialog.ts";

export function openShare(app: App): void {
  const { view, table } = app.session;
  const outcome = shareOutcome();
  const offer = (name: string, caption: string, link: string): HTMLElement =>
    button(captioned(name, caption), () => void share({ url: addressOf(link) }, outcome));
  const choices = el(
    "div",
    { class: "list" },
    offer("Share the deal", "The same cards, from the start.", view.deal.link),
    view.moves > 0 &&
      offer("Share the position", "The table as it is now, with every move that led here.", table.link()),
  );
  openDialog("Share", choices, outcome);
}

/** Where `share` says how it went. */
export function shareOutcome(): HTMLElement {
  return el("div", { role: "status" });
}

/** By the share sheet, or else the clipboard, or else a field to copy from. */
export async function share(data: { url: string; text?: string }, outcome: HTMLElement): Promise<void> {
  try {
    return await navigator.share(data);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const text = [data.text, data.url].filter(Boolean).join("\n");
  const field = el("textarea", { readonly: "", rows: "3", "aria-label": "Text to share" }, text);
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, note("Copied to the clipboard."), field);
  } catch {
    fill(outcome, note("Copy this to share it:"), field);
    field.focus();
    field.select();
  }
}
