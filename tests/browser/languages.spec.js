import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { LANGUAGES, messagesOf } from "../../scripts/lib/catalogue.js";
import { serve } from "../../scripts/lib/static-server.js";
import { DEAL, linkAfter } from "../support/engine.js";
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

const MENU = ["pause", "share", "puzzles", "games", "link", "settings", "statistics", "rules", "backup"];

/** Stretches of English, of two words or more, that the translation does not have. */
function englishPhrases(language) {
  const translated = messagesOf(language)
    .map(([, message]) => message)
    .join();
  const stretches = messagesOf("en").flatMap(([, message]) => message.split(/[{}#]/));
  return stretches
    .map((text) => text.trim())
    .filter((text) => /^[\w’']+( [\w’']+)+[.!?]?$/.test(text) && !translated.includes(text));
}

/** The text of every element that is cut off, or that sticks out of the screen. */
function clipped() {
  const cutsOff = (element) =>
    element.scrollWidth > element.clientWidth + 1 ||
    (element.scrollHeight > element.clientHeight + 2 && getComputedStyle(element).overflowY === "hidden");
  const sticksOut = (element) => element.getBoundingClientRect().right > innerWidth + 1;
  const parts = document.querySelectorAll(
    "#controls button, #counters, :is(dialog, #panel) :is(button, h2, h3, p, label, dt, .words, .body)",
  );
  return [...parts]
    .filter((part) => part.clientWidth > 1 && (cutsOff(part) || sticksOut(part)))
    .map((part) => part.textContent);
}

/** The katakana words that run over the end of a line. */
function brokenKatakana() {
  const [broken, range] = [[], document.createRange()];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    // These are one pixel wide, for screen readers.
    if (texts.currentNode.parentElement.closest("#announcer, .description")) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[ァ-ヺー]+/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test.describe(language, () => {
    test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: language });

    test("every dialog, a hint, a review and a lesson are translated, and fit", async ({ player, page }) => {
      const words = Object.fromEntries(messagesOf(language));
      const english = englishPhrases(language);
      const fetched = [];
      page.on("request", (request) => fetched.push(...(request.url().match(/(?<=words-\w+\/).+/) ?? [])));
      const check = async (name, part) => {
        await expect(part).toBeVisible();
        const text = await page.locator("body").innerText();
        expect
          .soft(
            english.filter((phrase) => text.includes(phrase)),
            name,
          )
          .toEqual([]);
        expect.soft(text, name).not.toMatch(/\b[a-z]+\.[a-z]+[A-Z]|undefined/);
        expect.soft(await page.evaluate(clipped), name).toEqual([]);
        if (language === "ja") expect.soft(await page.evaluate(brokenKatakana), name).toEqual([]);
      };
      const fromMenu = async (command) => {
        await page.locator("#menu").press("Enter");
        await page.locator(`[data-command=${command}]`).press("Enter");
        await expect(page.locator("dialog .menu")).toHaveCount(0);
      };

      await player.open(linkAfter(40));
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const key of ["n", "c", "m", "?"]) {
        await page.keyboard.press(key);
        await check(key, player.dialog);
        await page.keyboard.press("Escape");
      }
      for (const command of MENU) {
        await fromMenu(command);
        await check(command, player.dialog);
        while (await player.dialog.count()) await page.keyboard.press("Escape");
      }
      await page.keyboard.press("s");
      await check("stock", page.locator("#stock-list"));
      await page.keyboard.press("s");
      await page.keyboard.press("n");
      await page.locator("[data-command=daily]").press("Enter");
      await check("daily", page.locator(".calendar"));
      await page.keyboard.press("Escape");
      await page.click("#picker");
      await check("games", player.dialog);
      await page.locator("[data-game=robie]").press("Enter");
      await expect(page).toHaveURL(/robie/);
      await page.keyboard.press("n");
      await check("Robie's redeals", page.locator(".redeals"));
      await page.goBack();
      await expect(page).toHaveURL(/maria/);
      await player.expectPosition(linkAfter(40));
      await page.keyboard.press("h");
      await check("hint", player.panel.getByRole("button", { name: words["hint.play"], exact: true }));
      await page.keyboard.press("c");
      await page.getByRole("button", { name: words["coach.review"] }).press("Enter");
      await check("review", player.panel.getByRole("button", { name: words["coach.hindsight"] }));
      await page.keyboard.press("Escape");
      await fromMenu("learn");
      await check("lessons", player.dialog);
      await player.dialog.locator(".primary").press("Enter");
      await check("lesson", player.panel.getByText(words["lesson.goal"]));
      expect([...new Set(fetched)]).toEqual([`${language}-first.json`, `${language}-later.json`]);
    });
  });
}

test("a link's language outranks the setting, until the player chooses", async ({ player, page }) => {
  await player.open(`${DEAL}&lang=fr`);
  await player.reload();
  await expect(page.locator("#hint")).toHaveText("Indice");
  await player.menu("Réglages");
  await page.getByLabel("Langue").selectOption("de");
  await expect(page.locator("#hint")).toHaveText("Tipp");
  await player.expectPosition(DEAL);
});

test.describe("with a translation that does not come", () => {
  test.use({ locale: "de" });

  for (const part of ["first", "later"]) {
    test(`its ${part} part stalling, the game and its menu start in English, and switch`, async ({
      player,
      page,
    }) => {
      const stalled = [];
      await page.route(`**/de-${part}.json`, (route) => stalled.push(route));
      await player.open(DEAL);
      await page.keyboard.press("m");
      await expect(player.dialog).toContainText("Settings");
      await page.keyboard.press("Escape");
      await stalled[0].continue();
      await expect(page.locator("#hint")).toHaveText("Tipp");
      await expect(page.locator("#deal-name")).toContainText("Nr. 2");
      await expect(page.locator("[data-pile=s]")).toHaveAccessibleName("Talon, 68 Karten");
      await expect(async () => {
        await player.keys("Escape", "m");
        expect(await player.dialog.innerText()).toContain("Einstellungen");
      }).toPass({ timeout: 15_000 });
    });
  }

  test("choosing it says why nothing changed", async ({ player, page }) => {
    await page.route("**/fr-*.json", (route) => route.abort());
    await player.open(DEAL);
    await player.menu("Einstellungen");
    await page.getByLabel("Sprache").selectOption("fr");
    await expect(player.dialog.locator(".fault")).toContainText("Prüfe die Verbindung");
    await expect(player.dialog.locator(".fault")).toBeInViewport();
    await expect(page.getByLabel("Sprache")).toHaveValue("browser");
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "de-AT" });

  test("the language of a first visit is kept", async ({ player, page }) => {
    const server = await serve({ folder: "dist", compress: false });
    await page.goto(server.url);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await server.close();
    await player.reload();
    await page.click("#menu");
    await expect(player.dialog).toContainText("Einstellungen");
  });

  test("an update brings the language with it, and drops the old one", async ({ player, page }, {
    outputDir,
  }) => {
    cpSync("dist", outputDir, { recursive: true });
    const server = await serve({ folder: outputDir, compress: false });
    await page.goto(server.url);
    const kept = () =>
      page.evaluate(async () =>
        (await (await caches.open("maria-robie-words")).keys()).map(({ url }) => url),
      );
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await expect.poll(kept).toHaveLength(2);

    // A release whose translations differ: their folder has another name, wherever it is mentioned.
    const folder = readdirSync(`${outputDir}/assets`).find((name) => name.startsWith("words-"));
    renameSync(`${outputDir}/assets/${folder}`, `${outputDir}/assets/words-later`);
    for (const name of readdirSync(outputDir, { recursive: true }).filter((name) => name.endsWith(".js"))) {
      const file = `${outputDir}/${name}`;
      const text = readFileSync(file, "utf8").replaceAll(folder, "words-later");
      writeFileSync(file, text.replaceAll("revision:null", 'revision:"later"'));
    }
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await player.panel.locator(".primary").waitFor();
    await server.close();

    await Promise.all([page.waitForEvent("load"), player.panel.locator(".primary").click()]);
    await player.ready();
    await page.click("#menu");
    await expect(player.dialog).toContainText("Einstellungen");
    await expect
      .poll(kept)
      .toEqual([expect.stringContaining("words-later"), expect.stringContaining("words-later")]);
  });
});
