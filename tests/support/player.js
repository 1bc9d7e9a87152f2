// Plays the built site as a person would, through the pile elements.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { cardsOf, DEAL, LINE, movesBeforeFinish, rules } from "./engine.js";

export class Player {
  constructor(page) {
    this.page = page;
    this.notice = page.locator("#notice");
    this.panel = page.locator("#panel");
    this.dialog = page.locator("dialog");
  }

  /** Stores settings, and perhaps a save, before the page next loads, and leaves them alone on a reload. */
  async seed(settings, save) {
    const choices = Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [name, { value, at: 1 }]),
    );
    await this.page.addInitScript(writeDatabase, { mark: `seeded ${Math.random()}`, choices, save });
  }

  async open(link, settings) {
    if (settings) await this.seed(settings);
    await this.page.goto(link ? `./#${link}` : "./");
    await this.ready();
  }

  /** Opens the player's own game of the known deal, some way along its winning line. */
  async resume(count, settings = {}, deal = DEAL, line = LINE) {
    const actions = line.slice(0, count).join(" ");
    const view = rules.Table.restore(deal, actions, count).view();
    const attempt = { seconds: 60, hints: 0, undos: 0, playedOut: false, helped: false };
    const tries = Array(view.restarts + 1).fill(attempt);
    const standing = { cursor: count, status: view.status, founded: view.founded, seconds: 60, playedAt: 1 };
    const save = { id: `${deal}~seeded`, deal: view.deal, kind: "link", actions, tries, ...standing };
    await this.seed({ autoplay: false, ...settings }, save);
    await this.open(deal);
  }

  /** Returns the move that wins. */
  async resumeBeforeFinish(settings) {
    const count = movesBeforeFinish();
    await this.resume(count, settings);
    return LINE[count];
  }

  async newTab(link) {
    const tab = new Player(await this.page.context().newPage());
    await tab.open(link);
    return tab;
  }

  async ready() {
    await this.page.waitForSelector("body[data-status]");
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async editAddress(link) {
    await this.page.evaluate((hash) => location.assign(`#${hash}`), link);
  }

  status() {
    return this.page.evaluate(() => document.body.dataset.status);
  }

  /** The move that is marked on the table, once there is one. */
  async hinted() {
    const move = await this.page.locator("body[data-hint]").getAttribute("data-hint");
    // The table makes room for the panel in the next frame.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return move;
  }

  /** Each of axe's rules that the page breaks, and where. */
  async violations() {
    // Loading axe costs more than running it, so it loads once a page.
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    return this.page.evaluate(runAxe);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  cards() {
    return this.page.$$eval("[data-pile]", (piles) =>
      Object.fromEntries(piles.map(({ dataset }) => [dataset.pile, dataset.cards])),
    );
  }

  async expectPosition(link) {
    await expect.poll(() => this.cards()).toEqual(cardsOf(link));
  }

  async expectStatus(status) {
    await expect(this.page.locator("body")).toHaveAttribute("data-status", status);
  }

  box(pile) {
    return this.page.evaluate(
      (id) => document.querySelector(`[data-pile=${id}]`).getBoundingClientRect().toJSON(),
      pile === "f" ? "f1" : pile,
    );
  }

  async centre(pile) {
    const { x, y, width, height } = await this.box(pile);
    return [x + width / 2, y + height / 2];
  }

  async click(pile) {
    await this.page.mouse.click(...(await this.centre(pile)));
  }

  async touch(pile) {
    await this.page.touchscreen.tap(...(await this.centre(pile)));
  }

  /**
   * Returns a function that puts a thumb down on a pile, and gives back one that lifts it. The events carry their own
   * times, four taps to the second, however fast or slow the machine is.
   */
  async thumbs() {
    const session = await this.page.context().newCDPSession(this.page);
    const down = new Set();
    let timestamp = Date.now() / 1000;
    let taps = 0;
    const send = (type, touchPoints, after) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + after });
    return async (pile) => {
      const [x, y] = await this.centre(pile);
      const thumb = { x, y, id: taps++ % 2 };
      timestamp += 0.25;
      await send("touchStart", [...down.add(thumb)], 0);
      return () => down.delete(thumb) && send("touchEnd", [thumb], 0.06);
    };
  }

  async dragBetween(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to);
    await mouse.up();
  }

  /** Makes a move with the mouse: a drag, or a click on the stock. */
  async move(move) {
    const [from, to] = move.split("-");
    if (to) await this.dragBetween(await this.centre(from), await this.centre(to));
    else await this.click("s");
  }

  /** Makes moves until they run out or the game ends. */
  async playLine(moves, make = (move) => this.move(move)) {
    for (const move of moves) if ((await this.status()) === "playing") await make(move);
  }

  async press(name, within = this.page) {
    await within.getByRole("button", { name, exact: typeof name === "string" }).click();
  }

  async menu(name) {
    await this.page.click("#menu");
    await this.press(name, this.dialog);
  }

  /** Presses a button of the New deal dialog. */
  async underNew(name) {
    await this.page.click("#new");
    await this.dialog.getByRole("button", { name, exact: true }).press("Enter");
  }

  async chooseGame(id) {
    await this.page.click("#picker");
    await this.dialog.locator(`[data-game=${id}]`).press("Enter");
    await expect(this.page).toHaveURL(new RegExp(`game=${id}&`));
  }

  async coach(name) {
    await this.page.click("#coach");
    await this.press(name, this.dialog);
  }

  async statistics() {
    await this.menu("Statistics");
    await this.dialog.locator(".tiles").waitFor();
    const tiles = await this.dialog
      .locator(".tiles div")
      .evaluateAll((all) => all.map((tile) => [...tile.children].map((part) => part.textContent)));
    await this.page.keyboard.press("Escape");
    return Object.fromEntries(tiles);
  }

  /** The text of an export, from its dialog. */
  async download() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Export")]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Every store of the page's database, by name, once the page's writes have reached it. */
  async stored() {
    let before;
    let latest = await this.page.evaluate(readDatabase);
    while (!latest || latest !== before) [before, latest] = [latest, await this.page.evaluate(readDatabase)];
    return JSON.parse(latest);
  }

  /** The link to the position on the table, worked out from its save. */
  async savedLink() {
    const { saves } = await this.stored();
    const id = await this.page.evaluate(() => history.state.save);
    const { deal, actions, cursor } = saves.find(({ save }) => save.id === id).save;
    const done = actions.split(" ").slice(0, cursor);
    return `${deal.link}&moves=${done.slice(done.lastIndexOf("restart") + 1).join(".")}`;
  }

  /** How many colours a sample of the canvas holds: a blank one has one. */
  coloursOnCanvas() {
    return this.page.evaluate(() => {
      const copy = Object.assign(document.createElement("canvas"), { width: 60, height: 60 }).getContext(
        "2d",
      );
      copy.drawImage(document.querySelector("canvas"), 0, 0, 60, 60);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 60, 60).data.buffer)).size;
    });
  }

  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/** Runs in the page. */
async function runAxe() {
  // Whatever is still fading in has too little contrast.
  const fading = document
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(fading.map(({ finished }) => finished));
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`);
}

/** Runs in the page before its scripts, so their requests to the database wait for these. */
function writeDatabase({ mark, choices, save }) {
  if (localStorage.getItem(mark)) return;
  localStorage.setItem(mark, "yes");
  const opening = indexedDB.open("maria-robie", 2);
  opening.onupgradeneeded = () => {
    const saves = opening.result.createObjectStore("saves", { keyPath: "save.id" });
    saves.createIndex("underWay", "underWayAt");
    saves.createIndex("underWayIn", ["save.deal.game", "underWayAt"]);
    saves.createIndex("finished", "finishedAt");
    for (const store of ["results", "helped", "damaged", "profile"]) opening.result.createObjectStore(store);
  };
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(["saves", "profile"], "readwrite");
    const time = save?.status === "playing" ? "underWayAt" : "finishedAt";
    if (save) transaction.objectStore("saves").put({ save, [time]: save.playedAt });
    const profile = transaction.objectStore("profile");
    profile.get("profile").onsuccess = ({ target: { result } }) =>
      profile.put({ ...result, choices: { ...result?.choices, ...choices } }, "profile");
    opening.result.close();
  };
}

/** Runs in the page. It gives nothing while the page has a copy of unconfirmed writes. */
async function readDatabase() {
  const answer = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  if (Object.keys(localStorage).some((key) => key.startsWith("maria-robie-unsaved:"))) return undefined;
  const database = await answer(indexedDB.open("maria-robie"));
  const transaction = database.transaction(database.objectStoreNames);
  const stores = [...database.objectStoreNames].map(async (name) => {
    const store = transaction.objectStore(name);
    // The helped deals and the damaged records are keys with no value.
    return [name, await answer(["helped", "damaged"].includes(name) ? store.getAllKeys() : store.getAll())];
  });
  database.close();
  return JSON.stringify(Object.fromEntries(await Promise.all(stores)));
}

/** Every test fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  // The service worker would hide requests from tests. Those that need it turn it on.
  serviceWorkers: "block",
  // Painting every animation in software is slow. Tests of motion turn it on.
  reducedMotion: "reduce",
  viewport: { width: 1100, height: 700 },
  player: async ({ page, context }, use) => {
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().stack));
    context.on(
      "console",
      (message) => /Content Security Policy|panicked/.test(message.text()) && errors.push(message.text()),
    );
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export { expect };
