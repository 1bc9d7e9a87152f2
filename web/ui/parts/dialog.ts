/** Native modal dialogs, one at a time. */

import { t } from "../words/catalogue.ts";
import { div } from "./blocks.ts";
import { closeButton } from "./buttons.ts";
import { button, type Child, el } from "./dom.ts";

let opener: Element | null = null;
/** What follows when the player dismisses a dialog, if it is more than going back to the table. */
const afterDismissal = new WeakMap<Element, () => void>();

/** A `footer` among the content stands under the part that scrolls, so that it hides none of it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  if (!document.querySelector("dialog")) opener = document.activeElement;
  const body = el("div", { class: "body", tabindex: "0", role: "group", "aria-label": title }, ...content);
  const heading = div("heading", el("h2", { id: "dialog-title" }, title), closeButton(dismissDialog));
  const dialog = el("dialog", { "aria-labelledby": "dialog-title" }, heading, body);
  dialog.append(...body.querySelectorAll(":scope > .footer"));
  dialog.addEventListener("close", () => dialog.isConnected && dismissDialog());
  // Only the backdrop is the dialog itself: its parts cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dismissDialog());
  show(dialog);
  return dialog;
}

function show(dialog: HTMLDialogElement): void {
  document.querySelector("dialog")?.remove();
  dialog.removeAttribute("open");
  document.body.append(dialog);
  dialog.showModal();
}

/** Goes back to the table. */
export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.remove();
  if (dialog && opener instanceof HTMLElement) opener.focus();
}

export function onDismiss(dialog: Element, then: () => void): void {
  afterDismissal.set(dialog, then);
}

function dismissDialog(): void {
  const dialog = document.querySelector("dialog");
  closeDialog();
  if (dialog) afterDismissal.get(dialog)?.();
}

/** A button that opens another dialog, from which the player comes back to this one as it was left. */
export function detour(label: Child, open: () => void): HTMLButtonElement {
  const control = button(label, () => {
    const origin = control.closest("dialog");
    open();
    const dialog = document.querySelector("dialog");
    if (!origin || !dialog) return;
    dialog.append(footer(button(t("action.back"), dismissDialog)));
    onDismiss(dialog, () => {
      show(origin);
      control.focus();
    });
  });
  return control;
}

/** A button that closes the dialog before it acts. */
export const leaveBy: typeof button = (label, act, attributes) => {
  const leave = (): void => {
    closeDialog();
    act();
  };
  return button(label, leave, attributes);
};

export function footer(...buttons: Child[]): HTMLElement {
  return div("actions footer", ...buttons);
}
