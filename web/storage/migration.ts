/**
 * Moves version 1's records from `localStorage` into the database. It is a merge, so it can be cut
 * off and run again, and can take in whatever a tab with the old page writes later.
 */

import * as v from "valibot";
import { type Connection, localKeys, readProfile, VERSION_1 } from "./database.ts";
import { formatOf, type Incoming, nothingIncoming } from "./incoming.ts";
import { merge } from "./merge.ts";
import { putDamaged, updateProfile } from "./rows.ts";
import { saveId } from "./saves.ts";
import type { Save } from "./schemas.ts";
import { type Choices, choose } from "./settings.ts";
import { addSave1, firstChoices1, readChanges1, readResult1 } from "./version-1.ts";
import type { Write } from "./writes.ts";

const SETTINGS = `${VERSION_1}settings`;

interface Found extends Incoming {
  /** The texts that cannot be read, with those that version 1 had set aside. */
  damaged: string[];
  newlyDamaged?: boolean;
  /** Records of a version that this page does not know, and the settings, which an old tab still goes by. */
  leftBehind: Record<string, string>;
}

/** If the database cannot take the records, they are returned, to be read from memory. */
export async function migrate(
  connection: Connection,
  onTable: string | undefined,
): Promise<{ unmigrated: Write[]; damaged?: boolean }> {
  const texts = new Map(localKeys(VERSION_1).map((key) => [key, localStorage.getItem(key) ?? ""]));
  const found = readAll(texts);
  let unmigrated = asWrites(found);
  try {
    const choices = await choicesIn(found, connection);
    const { current } = await merge(connection, { ...found, choices }, { onTable });
    unmigrated = [{ current: onTable ? undefined : current }];
    await connection.write(async (stores) => {
      await Promise.all(found.damaged.map((text) => putDamaged(stores, text)));
      await updateProfile(stores, (profile) => {
        profile.leftBehind = found.leftBehind;
        if (current && !onTable) profile.current = current;
      });
    });
  } catch {
    return { unmigrated };
  }
  for (const [key, text] of texts) {
    if (!(key in found.leftBehind) && localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
  return { unmigrated: [], damaged: found.newlyDamaged };
}

function readAll(texts: Map<string, string>): Found {
  const incoming = { ...nothingIncoming(), choices: firstChoices1() };
  const found: Found = { ...incoming, damaged: [], leftBehind: {} };
  const saves = new Map<string, Save>();
  let current = "";
  for (const [key, text] of texts) {
    const name = key.slice(VERSION_1.length);
    if (name.startsWith("damaged:")) {
      found.damaged.push(text);
      continue;
    }
    try {
      const record: unknown = JSON.parse(text);
      if ((formatOf(record) ?? 1) > 1) found.leftBehind[key] = text;
      else if (name.startsWith("save:")) saves.set(name, addSave1(found, record));
      else if (name.startsWith("result:")) found.results.push(readResult1(record));
      else if (name === "current")
        current = v.parse(v.object({ v: v.literal(1), save: v.string() }), record).save;
      else {
        if (key === SETTINGS) found.choices = firstChoices1(record);
        found.leftBehind[key] = text;
      }
    } catch {
      found.damaged.push(text);
      found.newlyDamaged = true;
    }
  }
  return { ...found, current: saves.get(current)?.id };
}

async function choicesIn(found: Found, connection: Connection): Promise<Choices> {
  const { choices = {}, leftBehind: before } = (await connection.read(readProfile)) ?? {};
  const [earlier, latest] = [before?.[SETTINGS], found.leftBehind[SETTINGS]].map(parseSettings);
  // Settings seen for the first time are older than any choice made here. An old tab's later changes are newer.
  return earlier && latest ? choose(readChanges1(latest, earlier), choices) : found.choices;
}

function parseSettings(text: string | undefined): unknown {
  const record: unknown = JSON.parse(text ?? "null");
  return formatOf(record) === 1 ? record : undefined;
}

/** The ids are the same on every visit, so that a game played on in the meantime takes its old self's place. */
function asWrites({ saves, results, helped, choices, current }: Found): Write[] {
  const idOf = ({ deal, kind, playedAt }: Save): string => saveId(deal.link, `${kind}${playedAt}`);
  return [
    ...saves.map((save) => ({
      save: { ...save, id: idOf(save) },
      current: save.id === current ? idOf(save) : undefined,
    })),
    ...results.map((result) => ({ result })),
    ...helped.map((deal) => ({ helped: deal })),
    { choices },
  ];
}
