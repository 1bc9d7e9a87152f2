// One player on several devices, through the real game.

import { expect, test, vi } from "vitest";
import { deleteGame, deleteSave, resetStatistics } from "../../../web/storage/erasing.ts";
import { lineOf } from "../../../web/storage/saves.ts";
import { DEAL, LINE, linkAfter, seededRandom, withTable } from "../../support/engine.js";
import { sendLink, sitDown } from "../../support/game.js";
import { exported, exportText, importText } from "../../support/records.js";

async function sendFile(from, to, options) {
  for (const { game } of [from, to]) game.saveNow();
  return importText(to.records, await exportText(from.records), options);
}

const lines = async ({ records }) => (await exported(records)).saves.map(lineOf).sort();
const twoDevices = async () => [await sitDown(DEAL, "desk"), await sitDown("game=maria&seed=3", "phone")];

test.each([
  ["file", sendFile],
  ["link", sendLink],
])("a game that is undone and won elsewhere comes back by %s as one won game", async (_, send) => {
  const [desk, phone] = await twoDevices();
  desk.play(LINE.slice(0, 17));
  await send(desk, phone);
  await phone.open(DEAL);
  phone.game.undo();
  // As one action, so that the desk's actions are no longer the start of these.
  phone.game.play(LINE.slice(16, 18).join("."));
  phone.play(LINE.slice(18));
  await send(phone, desk);
  await send(desk, phone);
  for (const { records, game, figures } of [desk, phone]) {
    expect([await records.unfinished(), game.view.status]).toEqual([[], "won"]);
    expect(await figures()).toMatchObject({ played: 1, won: 1, wonClean: 0 });
  }
});

test.each([
  ["a restart", ({ game, play }) => game.restart().then(() => play(["d", "d"])), "7 d d d d restart d d"],
  ["undos", ({ game }) => game.seek(1), "1 d d d d"],
])("an older export takes back neither %s nor adds a row", async (_, act, line) => {
  const desk = await sitDown();
  desk.play(["d", "d", "d", "d"]);
  const file = await exportText(desk.records);
  await act(desk);
  await importText(desk.records, file);
  expect([await lines(desk), lineOf(desk.game.save)]).toEqual([[line], line]);
});

test("a hint or time on the device that was left makes no second game, and play on both does", async () => {
  const [desk, phone] = await twoDevices();
  desk.play(["d"]);
  await sendLink(desk, phone);
  desk.game.noteHint();
  await sendFile(desk, phone);
  expect(phone.game.save.spent.hints).toBe(1);
  desk.play(["t9-t7"]);
  phone.play(["d"]);
  await sendFile(phone, desk);
  const saves = await desk.records.unfinished();
  expect(saves.map(({ actions, imported }) => [actions, Boolean(imported)]).sort()).toEqual([
    ["d d", true],
    ["d t9-t7", false],
  ]);
});

test("a win that was undone and played over outlasts a merge", async () => {
  const [desk, phone] = await twoDevices();
  desk.play(LINE);
  desk.game.seek(2);
  desk.play([LINE[2]]);
  await sendFile(desk, phone);
  await sendFile(phone, desk);
  expect((await exported(desk.records)).saves.map(({ status }) => status).sort()).toEqual(["playing", "won"]);
});

test("a deletion travels, lasts against older files, and can be taken back on purpose", async () => {
  const [desk, phone] = await twoDevices();
  desk.play(["d"]);
  const old = await exportText(desk.records);
  await importText(phone.records, old);
  await deleteGame(desk.records, await desk.records.result(DEAL));
  const gone = { saves: { removed: 1 }, results: { removed: 1 } };
  expect(await sendFile(desk, phone)).toMatchObject(gone);
  expect(await importText(phone.records, old)).toMatchObject({
    saves: { deleted: 1 },
    results: { deleted: 1 },
  });
  expect(await exported(phone.records)).toMatchObject({ saves: [], results: [] });
  await importText(phone.records, old, { restore: true });
  await sendFile(phone, desk);
  expect([await lines(desk), (await desk.figures()).played]).toEqual([["1 d"], 1]);
});

test("a reset travels, and spares what was played unseen or since, whatever the clocks say", async () => {
  const [desk, phone] = await twoDevices();
  desk.play(LINE);
  await sendFile(desk, phone);
  vi.setSystemTime(1000);
  phone.play(["d"]);
  await resetStatistics(desk.records);
  await desk.game.restart();
  desk.play(["d"]);
  await sendFile(phone, desk);
  await sendFile(desk, phone);
  for (const { figures } of [desk, phone]) expect(await figures()).toMatchObject({ played: 2, won: 0 });
});

test("deleting a deal's only game gives it up, and playing it afresh is a second try", async () => {
  const desk = await sitDown();
  desk.play(["d"]);
  await deleteSave(desk.records, desk.game.save.id);
  expect(await desk.figures()).toMatchObject({ lost: 1 });
  await desk.open(DEAL);
  desk.play(LINE);
  expect(desk.game.currentTry.retries).toBe(1);
  expect(await desk.figures()).toMatchObject({ won: 1, wonClean: 0 });
});

test("a position link that is opened again adds no row, and keeps what was played for Redo", async () => {
  const desk = await sitDown(linkAfter(3));
  desk.play(LINE.slice(3, 5));
  await desk.open(linkAfter(3));
  expect(await lines(desk)).toEqual([`3 ${LINE.slice(0, 5).join(" ")}`]);
  await desk.open(linkAfter(2));
  expect(await lines(desk)).toHaveLength(2);
});

/** What really happened: every state that a game has been in, with all the states that it came from. */
class Past {
  states = new Set();
  deleted = new Set();

  get latest() {
    const earlier = new Set([...this.states].flatMap(({ from }) => [...from]));
    return [...this.states].filter((state) => !earlier.has(state) && !this.deleted.has(state));
  }

  /** With all that led there. */
  at(name) {
    return this.latest.filter((state) => state.name === name).flatMap((state) => [state, ...state.from]);
  }

  learn(states, deleted = []) {
    for (const state of states) this.states.add(state);
    for (const state of deleted) this.deleted.add(state);
  }
}

test("three devices with wrong clocks end alike, with just the games that nothing replaced or deleted", async () => {
  const deals = [DEAL, "game=robie&seed=1"];
  const nameOf = (save) => `${typeof save.deal === "string" ? save.deal : save.deal.link} ${lineOf(save)}`;
  const seen = { doubled: 0, deleted: 0 };
  for (let seed = 1; seed <= Number(process.env.DEVICE_SEEDS ?? 16); seed++) {
    const random = seededRandom(seed * 7919);
    const pick = (items) => items[random(items.length)];
    const devices = [];
    for (const name of "abc") devices.push({ seat: await sitDown(DEAL, seed + name), past: new Past() });
    const files = [];
    const writeFile = async ({ seat, past }) => {
      seat.game.saveNow();
      return { text: await exportText(seat.records), states: [...past.states], deleted: [...past.deleted] };
    };
    const readFile = async ({ seat, past }, { text, states, deleted }) => {
      seat.game.saveNow();
      expect(await importText(seat.records, text)).toHaveProperty("skipped", 0);
      past.learn(states, deleted);
    };
    const change = async (device, act) => {
      const {
        seat: { game, records },
        past,
      } = device;
      const before = nameOf(game.save);
      await act(game);
      const name = nameOf(game.save);
      if (name !== before) past.learn([{ name, from: new Set(past.at(before)) }]);
      // Play can bring one game to where another stands. They are joined at the next merge, and the model has them so.
      const alike = (await records.savesOf(game.save.deal.link)).filter((save) => nameOf(save) === name);
      if (alike.length > 1) await readFile(device, await writeFile(device));
    };
    const move = (game) =>
      game.play(
        withTable(game.ownLink, (table) => table.legalMoves())
          .slice(-1 - random(2))
          .at(0) ?? "",
      );
    const steps = [
      ...Array(6).fill((device) => change(device, move)),
      ...Array(2).fill((device) => change(device, (game) => game.undo())),
      (device) => change(device, (game) => game.restart()),
      ({ seat }) => seat.game.noteHint(),
      async (device) => Object.assign(device, { seat: await device.seat.reload() }),
      async ({ seat }) => seat.game.open(pick(await seat.records.unfinished()) ?? seat.game.save),
      ({ seat }) => seat.open(pick(deals)),
      async (device) => files.push(await writeFile(device)),
      async (device) =>
        readFile(device, files.length && random(2) ? pick(files) : await writeFile(pick(devices))),
      async (device) => {
        const to = pick(devices);
        const states = device.past.at(nameOf(device.seat.game.save));
        await sendLink(device.seat, to.seat);
        to.past.learn(states);
      },
      async ({ seat, past }) => {
        const save = pick(await seat.records.unfinished());
        if (random(3) === 0) await resetStatistics(seat.records);
        else if (save) {
          past.learn([], past.at(nameOf(save)));
          await deleteSave(seat.records, save.id);
        }
      },
    ];
    for (let step = 0; step < 70; step++) {
      vi.setSystemTime(random(2e12));
      const device = pick(devices);
      await pick(steps)(device);
      // A table whose game was deleted gets a random deal, which the seed must not depend on.
      await vi.waitUntil(() => device.seat.records.onTable, { interval: 1 });
      for (const { seat } of devices) {
        await seat.records.settled();
        if (!deals.includes(seat.game.save.deal.link)) await seat.open(DEAL);
      }
    }

    const all = new Past();
    for (const { past } of devices) all.learn(past.states, past.deleted);
    const expected = [...new Set(all.latest.map(({ name }) => name))].sort();
    const swap = async () => {
      const latest = [];
      for (const device of devices) latest.push(await writeFile(device));
      for (const device of devices) {
        for (const file of latest.toSorted(() => random(3) - 1)) await readFile(device, file);
      }
      return Promise.all(devices.map(({ seat }) => exported(seat.records)));
    };
    for (const { saves } of await swap()) expect(saves.map(nameOf).sort(), `seed ${seed}`).toEqual(expected);
    // The clocks on the tables run on, so only those may differ.
    const timeless = (file) => JSON.stringify(file, (key, value) => (key === "seconds" ? 0 : value));
    const [first, ...others] = (await swap()).map(timeless);
    for (const other of others) expect(JSON.parse(other), `seed ${seed}`).toEqual(JSON.parse(first));
    seen.doubled += expected.length > deals.length;
    seen.deleted += all.deleted.size > 0;
  }
  expect(Math.min(seen.doubled, seen.deleted)).toBeGreaterThan(3);
});
