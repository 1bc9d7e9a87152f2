/** The address bar holds the deal's link, and each history entry remembers which save it showed. */

import { type BadReading, readLink } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Game } from "../game/game.ts";
import { saveForReading } from "../game/openings.ts";
import type { Save } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";

/** What the address asks for. With no link in it, neither field is set. */
export async function readAddress(
  records: Records,
  current?: Link,
): Promise<{ save?: Save; bad?: BadReading }> {
  const reading = readLink(location.search + location.hash, current);
  if ("problem" in reading) return reading.kind === "nothing" && !location.hash ? {} : { bad: reading };
  const id = entrySaveId();
  const shown = id === undefined ? undefined : await records.save(id);
  const same = reading.kind === "link" && shown?.deal.link === reading.link;
  return { save: same ? shown : await saveForReading(records, reading) };
}

/** Keeps the address and the game in step, so that Back returns to the game that was on the table before. */
export function keepAddress(game: Game, records: Records, refuse: (bad: BadReading) => void): void {
  /** The save that the address itself asked for, which needs no new entry. */
  let followed: string | undefined;
  write(game.save, false);
  game.onChange(({ cause }) => {
    if (cause !== "opened") return;
    write(game.save, game.save.id !== followed);
    followed = undefined;
  });
  addEventListener("popstate", () => {
    const asked = readAddress(records, game.save.deal.link).then(({ save, bad }) => {
      if (bad) refuse(bad);
      if (!save) write(game.save, false);
      followed = save?.id;
      return save;
    });
    void game.open(asked);
  });
}

export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}#${link}`;
}

function write({ id, deal }: Save, push: boolean): void {
  try {
    history[push && id !== entrySaveId() ? "pushState" : "replaceState"](
      { save: id },
      "",
      addressOf(deal.link),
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
