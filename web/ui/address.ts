/** The address bar holds the deal's link, and each history entry remembers which save it showed. */

import { type BadReading, readAddressText } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Game } from "../game/game.ts";
import { saveForReading } from "../game/openings.ts";
import type { Save } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { choicesQuery, linkChoices, takeLinkChoices } from "./settings/link-choices.ts";
import { say } from "./table/notice.ts";
import { t } from "./words/catalogue.ts";

/** An address, and what it asks for. With no link in it, there is only its text. */
export interface Arrival {
  text: string;
  save?: Save;
  bad?: BadReading;
}

export async function readAddress(
  records: Records,
  text = takeLinkChoices(),
  current?: Link,
): Promise<Arrival> {
  const reading = await readAddressText(text, current);
  if (!reading) return { text };
  if ("problem" in reading)
    return reading.kind === "nothing" && !text.includes("#") ? { text } : { text, bad: reading };
  const id = entrySaveId();
  const shown = id === undefined ? undefined : await records.save(id);
  const same = reading.kind === "link" && shown?.deal.link === reading.link;
  return { text, save: same ? shown : await saveForReading(records, reading) };
}

/** Keeps the address and the game in step, so that Back returns to the game that was on the table before. */
export function keepAddress(game: Game, records: Records, arrive: (arrival: Arrival) => void): void {
  /** The save that the address itself asked for, which needs no new entry. */
  let followed: string | undefined;
  write(game.save, false);
  game.onChange(({ cause }) => {
    if (cause !== "opened") return;
    write(game.save, game.save.id !== followed);
    followed = undefined;
  });
  addEventListener("popstate", async () => {
    const { lang } = linkChoices;
    const text = takeLinkChoices();
    // The words are chosen once, as the page starts.
    if (linkChoices.lang !== lang) return location.reload();
    const arrival = readAddress(records, text, game.save.deal.link).catch((): Arrival => {
      say(t("notice.noExtras"));
      return { text: "" };
    });
    const asked = arrival.then(({ save }) => {
      if (!save) write(game.save, false);
      followed = save?.id;
      return save;
    });
    await game.open(asked);
    arrive(await arrival);
  });
}

export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}#${link}`;
}

/** Puts more than the deal's link in the address, until another game is opened. */
export function showInAddress(save: Save, link: string): void {
  write(save, false, link);
}

function write({ id, deal }: Save, push: boolean, link = deal.link): void {
  // A frame shares its history with the page around it, whose Back button is not ours to fill.
  const adds = push && id !== entrySaveId() && parent === window;
  try {
    history[adds ? "pushState" : "replaceState"](
      { save: id },
      "",
      `${location.pathname}${choicesQuery()}#${link}`,
    );
  } catch {
    // Safari refuses over 100 changes in 10 seconds. The next deal puts the address right.
  }
}

function entrySaveId(): string | undefined {
  const state: unknown = history.state;
  return state instanceof Object && "save" in state && typeof state.save === "string"
    ? state.save
    : undefined;
}
