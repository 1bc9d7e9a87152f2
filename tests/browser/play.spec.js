import {
  cardsOf,
  DEAL,
  engine,
  LINE,
  linkAfter,
  movesBeforeFinish,
  ONE,
  rules,
  solution,
} from "../support/engine.js";
import { expect } from "../support/player.js";
import { burst, centres, click, drag } from "./bursts.js";
import { test } from "./fixtures.js";

test("the first visit shows a dealt, winnable Maria table and no dialog", async ({ player, page }) => {
  await player.open();
  const link = new URL(page.url()).hash.slice(1);
  expect(link).toMatch(/^game=maria&seed=\d+$/);
  await player.expectPosition(link);
  await expect(player.dialog).toHaveCount(0);
  await expect.poll(() => player.coloursOnCanvas()).toBeGreaterThan(50);
  expect(solution(link).verdict).toBe("winnable");
});

test("a whole Maria deal is won by mouse drags", async ({ player, page, devtools }) => {
  await player.open(DEAL, { autoplay: false });
  for (const move of LINE.slice(0, movesBeforeFinish() + 1)) {
    const at = await centres(page);
    const [from, to] = move.replace("-f", "-f1").split("-");
    await burst(devtools, [to ? drag(at[from], at[to]) : click(at.s)]);
  }
  await player.expectStatus("won");
  await expect(player.panel.getByRole("button")).toContainText(["New deal", "Undo", "Restart"]);
});

/** Opens a deal of Robie, and clicks the stock as often as it takes to end it. */
async function clickThrough(link, { player, devtools }) {
  const table = new rules.Table(link);
  let clicks = 0;
  for (; table.view().status === "playing"; clicks++)
    table.play(table.withFollowUp(table.planTap("s", 1), true));
  await player.open(link);
  await burst(devtools, Array(clicks).fill(click(await player.centre("s"))));
}

test("Robie is lost without redeals", async ({ player, devtools }) => {
  await clickThrough("game=robie&seed=7", { player, devtools });
  await player.expectStatus("lost");
  await expect(player.panel).toContainText("No moves left");
  await player.press("Restart", player.panel);
  await player.expectPosition("game=robie&seed=7");
});

test("Robie is won with redeals, and the next deal keeps them", async ({ player, page, devtools }) => {
  await clickThrough("game=robie&seed=7&redeals=12", { player, devtools });
  await player.expectStatus("won");
  await player.press("New deal", player.panel);
  await expect(page.locator("#redeals")).toHaveText("12");
});

test("one undo takes back an action with its autoplay, which does not fire again", async ({
  player,
  page,
}) => {
  await player.open(ONE);
  await player.click("s");
  await player.expectPosition(`${ONE}&moves=d.w-f.t2-f.t5-f`);
  await page.click("#undo");
  await player.expectPosition(ONE);
  await page.keyboard.press("Control+Shift+Z");
  await player.expectPosition(`${ONE}&moves=d.w-f.t2-f.t5-f`);
});

test("a refused drop says why and changes nothing", async ({ player }) => {
  await player.open(ONE);
  await player.move("t1-t3");
  await expect(player.notice).toHaveText("The king of spades takes a red queen, not the 5 of diamonds.");
  await player.expectPosition(ONE);
});

test("a drop goes to a legal pile that it overlaps, even if it lies more on another", async ({ player }) => {
  await player.open(ONE, { autoplay: false });
  const [legal, other] = [await player.centre("t7"), await player.centre("t8")];
  await player.dragBetween(await player.centre("t6"), [legal[0] * 0.3 + other[0] * 0.7, other[1]]);
  await player.expectPosition(`${ONE}&moves=t6-t7`);
});

test("a double tap makes one move, and fast taps on the stock all count", async ({ player, page }) => {
  await player.open(`${ONE}&moves=d.d`, { autoplay: false });
  await page.mouse.dblclick(...(await player.centre("t2")));
  await player.expectPosition(`${ONE}&moves=d.d.t2-f`);
  await page.mouse.click(...(await player.centre("s")), { clickCount: 10 });
  await player.expectPosition(`${ONE}&moves=d.d.t2-f${".d".repeat(10)}`);
});

test("a double tap on the waste leaves the playable card beneath", async ({ player, page }) => {
  const link = "game=robie-two-deck&seed=1&moves=d.d";
  await player.open(link, { autoplay: false });
  await page.mouse.dblclick(...(await player.centre("w")));
  await expect(page.locator("#moves")).toHaveText("3");
});

/** The first position on the line where a run of two is refused or allowed as `wanted` says. */
function findRun(wanted) {
  const table = new engine.Table(DEAL);
  for (const [count, move] of LINE.entries()) {
    const columns = table.view().piles.filter(({ kind }) => kind === "column");
    for (const from of columns.filter(({ destinations }) => destinations.length > 1)) {
      for (const to of columns) {
        let outcome;
        try {
          outcome = table.planCarry(from.id, 2, to.id);
        } catch ({ message }) {
          outcome = message;
        }
        if (wanted.test(outcome)) return { count, from: from.id, to: to.id, outcome };
      }
    }
    table.play(move);
  }
  throw new Error("no such run");
}

async function dragRun(player, { from, to }) {
  const { x, y } = await player.box(from);
  await player.dragBetween([x + 20, y - 8], await player.centre(to));
}

test("a run is dragged as its single moves, and undone as one", async ({ player, page }) => {
  const run = findRun(/^t\d/);
  await player.resume(run.count);
  await dragRun(player, run);
  await player.expectPosition(`${linkAfter(run.count)}.${run.outcome}`);
  await expect(page.locator("#moves")).toHaveText(String(run.count + 3));
  await page.click("#undo");
  await player.expectPosition(linkAfter(run.count));

  await player.menu("Settings");
  await page.getByLabel("Run shortcut").uncheck();
  await page.keyboard.press("Escape");
  await dragRun(player, run);
  await expect(player.notice).toContainText("run shortcut is off");
  await player.expectPosition(linkAfter(run.count));
});

test("a run that is too long says how many empty columns it needs", async ({ player }) => {
  const run = findRun(/needs/);
  await player.resume(run.count);
  await dragRun(player, run);
  await expect(player.notice).toContainText("A run of 2 needs 1 empty column");
});

test("the clock stops while the tab is hidden", async ({ player, page }) => {
  await page.clock.install();
  await player.open(ONE);
  await player.click("s");
  await page.clock.fastForward("02:00");
  await player.setHidden(true);
  await page.clock.fastForward("30:00");
  await player.setHidden(false);
  await page.clock.fastForward("01:00");
  await expect(page.locator("#time")).toHaveText(/^3:\d\d$/);
});

test("every game can be chosen and has its rules", async ({ player, page }) => {
  await player.open(ONE);
  for (const { id, name, cards } of rules.games()) {
    await player.chooseGame(id);
    await expect(page.locator("#game-name")).toHaveText(name);
    expect(await player.cards()).toEqual(cardsOf(new URL(page.url()).hash.slice(1)));
    await player.menu("Rules");
    await expect(player.dialog).toContainText(`all ${cards} cards`);
    await page.keyboard.press("Escape");
  }
});
