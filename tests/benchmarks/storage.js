// How the page copes with a very long game and a very long history.

import { inChromium, ms, percentile, print, timeClick } from "./harness.js";

const LONG_GAME = "game=robie-two-deck&seed=1";

export async function benchmarkStorage() {
  await inChromium("dist", async (profile) => {
    const { page, player } = await profile({ viewport: { width: 390, height: 844 } });
    await player.open("game=maria&seed=1");
    await page.waitForTimeout(2000);
    const withNone = await moveCost(page, 20_001);
    await page.evaluate(storeHistory, LONG_GAME);
    await player.reload();
    await page.waitForTimeout(2000);
    const withMany = await moveCost(page, 20_101);
    print(
      "a move, with no history → with 10,000 games: mean",
      `${withNone.toFixed(2)} → ${withMany.toFixed(2)} ms`,
      "no growth",
    );

    const history = [];
    const longGame = [];
    for (let run = 0; run < 5; run++) {
      await player.editAddress("game=maria&seed=1");
      await page.click("#menu");
      history.push(await timeClick(page.getByRole("button", { name: "Statistics" })));
      await player.dialog.getByText(/^100\d\d$/).waitFor();
      await page.keyboard.press("Escape");
      await player.menu("Open a link or seed");
      await page.keyboard.type(LONG_GAME);
      longGame.push(await timeClick(player.dialog.locator(".primary")));
      await page.locator("#moves", { hasText: "5000" }).waitFor();
    }
    const figures = (times) => `${ms(percentile(times, 0.5))} (${ms(Math.max(...times))})`;
    print("opening a 10,000-game history: median (worst) of 5", figures(history), "< 200 ms");
    print("opening a 5,000-move game: median (worst) of 5", figures(longGame), "< 200 ms");
  });
}

function storeHistory(longGame) {
  const put = (key, record) =>
    localStorage.setItem(`maria-robie:${key}`, JSON.stringify({ v: 1, ...record }));
  for (let seed = 1001; seed <= 11_000; seed++) {
    const [deal, at] = [`game=maria&seed=${seed}`, 1.8e12 + seed * 1e6];
    const win = seed % 3 ? undefined : { at, seconds: 900, moves: 280, helped: false };
    put(`result:${deal}`, {
      deal,
      kind: "any",
      playedAt: at,
      lostAt: win ? undefined : at,
      score: win ? 104 : seed % 60,
      win,
    });
  }
  const actions = `d w-t1${" t1-t2 t2-t1".repeat(2499)}`;
  const state = { cursor: 5000, seconds: 9000, helped: false, status: "playing", founded: 0, playedAt: 1 };
  put(`save:${longGame}`, { deal: longGame, branch: 0, kind: "any", actions, ...state });
}

/** Draws through ten deals, timing each key press: the move, its save and the page's update. */
function moveCost(page, firstSeed) {
  return page.evaluate(async (first) => {
    let total = 0;
    for (let seed = first; seed < first + 10; seed++) {
      location.assign(`#game=maria&seed=${seed}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      for (let draw = 0; draw < 60; draw++) dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
      total += performance.now() - start;
    }
    return total / 600;
  }, firstSeed);
}
