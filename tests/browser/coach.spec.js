import { DEAL, deadEnd, engine, linkAfter, solution, vectors } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

const lostLink = vectors("verdicts").find(
  ({ link, verdict }) => link.includes("maria") && verdict === "unwinnable",
).link;

test("Can I still win? answers in honest words, and makes a win a helped one", async ({ player }) => {
  const last = await player.resumeBeforeFinish();
  await player.coach(/Can I still win/);
  await expect(player.panel).toContainText(/^Winnable.*hidden cards/);
  await player.move(last);
  expect(await player.statistics()).toMatchObject({ Won: "0", "Won with help": "1" });
  await player.editAddress(lostLink);
  await player.coach(/Can I still win/);
  await expect(player.panel).toContainText(/^Lost/);
});

test("moves made quickly during a search never get an older position's answer", async ({ player, page }) => {
  await player.open(DEAL, { liveVerdict: true, autoplay: false });
  const verdict = page.locator("#meter dd");
  await expect(verdict).toHaveText("Winnable");
  await page.evaluate(() => {
    window.answers = [];
    const note = () => answers.push([Number(moves.textContent), meter.lastChild.textContent]);
    new MutationObserver(note).observe(document.querySelector("#meter dd"), { childList: true });
  });
  await page.mouse.click(...(await player.centre("s")), { clickCount: 68 });
  await player.expectPosition(`${DEAL}&moves=${"d.".repeat(68)}`);
  await expect(verdict).toHaveText("Lost");
  for (const [moves, answer] of await page.evaluate(() => answers)) {
    if (answer === "Winnable")
      expect(solution(`${DEAL}&moves=${"d.".repeat(moves)}`).verdict).toBe("winnable");
  }
});

test("along a known line the answer needs no search", async ({ player, page }) => {
  await player.resume(120, { liveVerdict: true });
  await expect(page.locator("#meter dd")).toHaveText("Winnable");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await player.playLine(solution(linkAfter(120)).moves.split(".").slice(0, 5));
  expect(await page.textContent("#meter dd")).toBe("Winnable");
});

test("a search rests while the tab is hidden", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.task?.job === "search") window.searcher ??= this;
      post.call(this, request);
    };
  });
  await player.resume(200);
  await player.setHidden(true);
  await player.coach(/Can I still win/);
  await page.waitForFunction(() => window.searcher);
  // Questions never rest, and a search that did not would take a slice between any two of them.
  const asked = [-1, -2, -3];
  const answered = await page.evaluate(
    async ([ids, argument]) => {
      const slices = [];
      let heard;
      searcher.addEventListener("message", ({ data }) => {
        if (data.type === "slice") slices.push(data.id);
        if (data.id < 0) heard();
      });
      for (const id of ids) {
        await new Promise((resolve) => {
          heard = resolve;
          searcher.postMessage({ type: "start", id, task: { question: "isDeadEnd", argument } });
        });
      }
      return slices;
    },
    [asked, DEAL],
  );
  expect(answered).toEqual(asked);
  await expect(player.panel).toContainText("Looking for a win");
  await player.setHidden(false);
  await expect(player.panel).toContainText(/^Winnable/);
});

test("when the search cannot tell, the answer is the fair estimate", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.task?.job === "search") request.task.argument.seconds = 1e-6;
      post.call(this, request);
    };
  });
  await player.open(DEAL);
  await player.coach(/Can I still win/);
  const percent = Math.round(engine.hint(DEAL).chance * 100);
  await expect(player.panel).toContainText(new RegExp(`^Not sure.+wins about ${percent}% of the time`));
});

test("a long search takes the spare cores, and gives them back", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
  await player.resume(200);
  await player.setHidden(true);
  await player.coach(/Can I still win/);
  await expect.poll(() => page.workers().length).toBe(3);
  await player.setHidden(false);
  await expect(player.panel).toContainText(/^Winnable/);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a move made while a winnable deal is sought does not call the search off", async ({ player, page }) => {
  await player.open("game=robie&seed=7");
  await page.click("#new");
  await page.check("input[value=winnable]");
  // The question is held back, as if the search were long.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.task?.question === "winnableRobieDeal") window.release = () => post.call(this, request);
      else post.call(this, request);
    };
  });
  await player.press("Deal");
  await page.keyboard.press("d");
  await expect(page.locator("#moves")).not.toHaveText("0");
  await expect(player.panel).toHaveAttribute("data-name", "searching");
  await page.evaluate(() => release());
  await expect(page.locator("#deal-name")).toHaveText("Built to be winnable");
});

test("a replay takes the focus, waits behind a dialog, leaves room for the cards, and closes on Escape", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  await player.resume(20);
  const { width } = await player.box("t1");
  await player.coach(/Step through/);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("m");
  await expect(player.dialog).toBeVisible();
  const moves = await page.textContent("#moves");
  await page.clock.runFor(3000);
  await expect(page.locator("#moves")).toHaveText(moves);
  expect((await player.box("t1")).width).toBeCloseTo(width, 0);
  await page.keyboard.press("Escape");
  await expect(page.locator("#moves")).not.toHaveText(moves);
  await page.keyboard.press("Escape");
  await player.expectPosition(linkAfter(20));
});

test("Show me plays, pauses, steps and hands over, and watching wins nothing", async ({ player, page }) => {
  await player.resume(250);
  await player.coach(/Show me/);
  await player.press("Speed 1×");
  await expect(player.panel).toContainText(/Step ([2-9]|\d\d+) of/);
  await player.press("Pause");
  await page.getByRole("slider").press("End");
  await expect(page.locator("#founded")).toHaveText("104/104");
  await expect(player.panel.getByRole("button", { name: "Take over" })).toBeDisabled();
  await player.press("Close");
  await player.expectPosition(linkAfter(250));
  expect(await player.statistics()).toMatchObject({ Won: "0", "Won with help": "0" });

  await player.coach(/Show me/);
  await player.press("Pause");
  await page.getByRole("slider").press("Home");
  for (const step of ["Step forward", "Step forward", "Step forward", "Step back"]) await player.press(step);
  const watched = await player.cards();
  await player.press("Take over");
  await expect(page.locator("#moves")).toHaveText("252");
  await player.reload();
  expect(await player.cards()).toEqual(watched);
});

test("in a replay, hints follow the cards shown, and touching one offers to take over", async ({
  player,
  page,
}) => {
  await player.resume(20);
  await player.coach(/Step through/);
  await player.press("Step forward");
  await page.click("#hint");
  expect(await player.hinted()).toBe(engine.hint(linkAfter(1)).plans[0].steps[0].move);
  await player.click("s");
  await expect(player.panel).toContainText("This is a replay");
  await player.press("Keep watching");
  await page.keyboard.press("Escape");
  await player.expectPosition(linkAfter(1));
  await player.press("Close");
  await player.expectPosition(linkAfter(20));

  await player.coach(/Step through/);
  await player.click("s");
  await player.press("Take over");
  await player.reload();
  await player.expectPosition(DEAL);
});

test("a dead end is announced, and again after a replay", async ({ player }) => {
  await player.open(deadEnd());
  await expect(player.panel).toContainText("Dead end");
  await player.press("Hint");
  await expect(player.notice).toContainText("No useful move");
  await expect(player.panel).toContainText("Dead end");
  await player.expectStatus("playing");
  await player.coach(/Step through/);
  await player.press("Close");
  await expect(player.panel).toContainText("Dead end");
});

test("new deals are winnable in each grade", async ({ player, page }) => {
  await player.open(DEAL);
  for (const [level, name] of [
    ["medium", "Winnable, medium"],
    ["hard", "Winnable, hard"],
  ]) {
    await page.click("#new");
    await page.check(`input[value=${level}]`);
    await player.press("Deal");
    await expect(page.locator("#deal-name")).toContainText(name);
    expect(solution(page.url()).verdict).toBe("winnable");
  }
});

test("Robie shows its odds, plays itself out, and says how the deal ranks", async ({ player, page }) => {
  await player.open("game=robie&seed=7");
  await page.click("#play-out");
  await player.expectStatus("lost");
  const { fewestRedeals } = engine.robieReport("game=robie&seed=7");
  await expect(player.panel).toContainText(`It takes ${fewestRedeals} redeals to win.`);

  await player.press(`Try with ${fewestRedeals}`);
  await expect(page).toHaveURL(new RegExp(`seed=7&redeals=${fewestRedeals}$`));
  await page.click("#play-out");
  await player.expectStatus("won");

  await page.click("#new");
  await expect(player.dialog).toContainText("5 redeals: 48%");
  await page.check("input[value=winnable]");
  await player.press("Deal");
  await expect(page).toHaveURL(/#game=robie&cards=\w{104}$/);
  await expect(page.locator("#deal-name")).toHaveText("Built to be winnable");
  await page.click("#play-out");
  await player.expectStatus("won");
});

test("the daily deal follows the date of the press, and a win marks the calendar and can be shared", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 59));
  await player.open(DEAL);
  await player.underNew("Daily deal");
  await expect(player.dialog).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 0, 5, 0, 1));
  await player.press("Play today's deal");
  await expect(page.locator("#deal-name")).toContainText("Daily");
  const deal = new URL(page.url()).hash.slice(1);
  const line = solution(deal).moves.split(".");
  await page.goto("./icon.svg");
  await player.resume(line.length - 1, {}, deal, line);
  await player.move(line.at(-1));
  await player.underNew("Daily deal");
  await expect(page.getByRole("button", { name: "5 January 2027, won" })).toBeVisible();
  await expect(page.getByRole("button", { name: "6 January 2027", exact: true })).toBeDisabled();
  await player.press("Share result");
  await expect(page.getByLabel("Text to share")).toHaveValue(
    /5 January 2027: won in \d+ moves.*Streak: 1 day\.\n\S+seed=\d+&challenge=[\d-]+$/,
  );
});
