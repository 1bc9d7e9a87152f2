import { shortLink } from "../../engine/reader.ts";
import type { Position } from "../../engine/table.ts";
import { exerciseLink } from "../../game/activity.ts";
import type { Game } from "../../game/game.ts";
import { captioned, div, note, paragraph } from "../parts/blocks.ts";
import { openDialog } from "../parts/dialog.ts";
import { button, el, fill, PRIMARY } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

export function openShare({ exercise, position }: Game, toDevice?: () => void): void {
  if (exercise && exercise.name !== "mistake") {
    const text = t(`${exercise.name}.shareText`, { ...exercise, game: gameName(exercise.game) });
    openMessage(t(`title.${exercise.name}`, exercise), { text, url: addressOf(exerciseLink(exercise)) });
  } else shareDeal(position, toDevice);
}

function shareDeal({ view, link }: Position, toDevice?: () => void): void {
  const position = shortLink(link);
  const outcome = shareOutcome();
  const offer = (name: string, caption: string, shared: string): HTMLElement =>
    button(captioned(name, caption), () => void share({ url: addressOf(shared) }, outcome));
  const choices = div(
    "list",
    offer(t("share.deal"), t("share.dealCaption"), view.deal.link),
    view.moves > 0 &&
      (position
        ? offer(t("share.position"), t("share.positionCaption"), position)
        : note(t("share.tooLong"))),
    toDevice && button(captioned(t("menu.devices"), t("share.devicesCaption")), toDevice),
  );
  openDialog(t("share.title"), choices, outcome);
}

/** Shows a message before it is sent. */
export function openMessage(title: string, message: { text: string; url: string }, remark?: string): void {
  const outcome = shareOutcome();
  const send = button(t("challenge.send"), () => void share(message, outcome), { ...PRIMARY, autofocus: "" });
  openDialog(title, paragraph(message.text), remark && note(remark), div("actions", send), outcome);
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
  const field = el("textarea", { readonly: "", rows: "6", "aria-label": t("share.text") }, text);
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, note(t("share.copied")), field);
  } catch {
    fill(outcome, note(t("share.copyThis")), field);
    field.focus();
    field.select();
  }
  outcome.scrollIntoView({ block: "nearest" });
}

/** A game's own page stands only for that game, since a chat app shows its title and picture. */
export function addressOf(link: string): string {
  const { game } = document.body.dataset;
  const path =
    !game || link.startsWith(`game=${game}&`) ? location.pathname : new URL(document.baseURI).pathname;
  return `${location.origin}${path}#${link}`;
}
