/** Native modal dialogs, one at a time. */

import { t } from "../words/catalogue.ts";
import { closeButton } from "./buttons.ts";
import { button, type Child, el } from "./dom.ts";

let opener: Element | null = null;
/** The dialog that the open one is a detour from. */
let origin: { dialog: HTMLDialogElement; control: HTMLElement } | undefined;

/** A `footer` among the content stands under the part that scrolls, so that it hides none of it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  if (!document.querySelector("dialog")) opener = document.activeElement;
  const close = closeButton(dismissDialog);
  const body = el("div", { class: "body", tabindex: "0", role: "group", "aria-label": title }, ...content);
  const heading = el("div", { class: "heading" }, el("h2", { id: "dialog-title" }, title), close);
  const dialog = el("dialog", { "aria-labelledby": "dialog-title" }, heading, body);
  dialog.append(...body.querySelectorAll(":scope > .footer"));
  dialog.addEventListener("close", () => dialog.isConnected && dismissDialog());
  // Only the backdrop is the dialog itself: its parts cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dismissDialog());
  show(dialog);
  return dialog;
}

function show(dialog: HTMLDialogElement): void {
  origin = undefined;
  document.querySelector("dialog")?.remove();
  dialog.removeAttribute("open");
  document.body.append(dialog);
  dialog.showModal();
}

/** Goes back to the table. */
export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  origin = undefined;
  dialog?.remove();
  if (dialog && opener instanceof HTMLElement) opener.focus();
}

/** Goes back one step: from a detour to its origin, as it was left, or else to the table. */
function dismissDialog(): void {
  const back = origin;
  if (back) {
    show(back.dialog);
    back.control.focus();
  } else closeDialog();
}

/** A button that opens another dialog, from which the player comes back to this one. */
export function detour(label: Child, open: () => void): HTMLButtonElement {
  const control = button(label, () => {
    const dialog = control.closest("dialog");
    open();
    document.querySelector("dialog")?.append(footer(button(t("action.back"), dismissDialog)));
    if (dialog) origin = { dialog, control };
  });
  return control;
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

export function footer(...buttons: Child[]): HTMLElement {
  return el("div", { class: "actions footer" }, ...buttons);
}
