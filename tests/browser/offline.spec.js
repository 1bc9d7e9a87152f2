import { appendFileSync, cpSync } from "node:fs";
import { serve } from "../../scripts/lib/static-server.js";
import { DEAL, LINE, linkAfter } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

async function install(page, url) {
  await page.goto(`${url}#${DEAL}`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("after one visit everything works with the server gone, and no other origin is asked", async ({
  player,
  page,
  context,
}) => {
  const server = await serve({ folder: "dist", base: "/cards/", compress: false });
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await install(page, `${server.url}streets/`);
  await server.close();

  await page.goto(`${server.url}limited/`);
  await expect(page).toHaveURL(/#game=limited&seed=/);
  await page.goto(`${server.url}?${DEAL}`);
  await player.ready();
  await player.move(LINE[0]);
  await page.click("#hint");
  await page.waitForSelector("body[data-hint]");
  await player.coach(/Review this game/);
  await expect(player.panel).toContainText("Accuracy");
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
  );
  for (const file of ["courts/KH.svg", ...manifest.icons.map(({ src }) => src)]) {
    expect(await page.evaluate(async (name) => (await fetch(name)).status, file)).toBe(200);
  }
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});

test("an update is offered even on a first visit, never forced, and keeps the game", async ({
  player,
  page,
}, { outputDir }) => {
  cpSync("dist", outputDir, { recursive: true });
  const server = await serve({ folder: outputDir, compress: false });
  await install(page, server.url);
  await player.move(LINE[0]);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => Object.assign(window, { oldPage: true }));
  appendFileSync(`${outputDir}/sw.js`, "\n// A later release.");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(player.panel).toContainText("An update is ready");
  expect(await page.evaluate(() => window.oldPage)).toBe(true);

  await Promise.all([page.waitForEvent("load"), player.press("Update now")]);
  await player.expectPosition(linkAfter(1));
  await server.close();
});
