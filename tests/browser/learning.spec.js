import lessons from "../../data/lessons.json" with { type: "json" };
import puzzles from "../../data/puzzles.json" with { type: "json" };
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

const RANKS = { ace: "A", 10: "T", jack: "J", queen: "Q", king: "K" };

/** The pile, and the depth in it, of each card that the lesson's sentence names. */
async function namedCards(player) {
  const sentence = await player.panel.locator("p").textContent();
  const piles = Object.entries(await player.cards()).filter(([pile]) => !pile.startsWith("f"));
  const cards = [...sentence.matchAll(/(\w+) of (club|diamond|heart|spade)s/g)].map(([, rank, suit]) => {
    const face = (RANKS[rank] ?? rank) + suit[0].toUpperCase();
    const places = piles.map(([pile, faces]) => ({ pile, depth: faces.split(" ").reverse().indexOf(face) }));
    return places.filter(({ depth }) => depth >= 0).sort((a, b) => a.depth - b.depth)[0];
  });
  return { sentence, cards };
}

/** Does as each sentence says, through all the lessons. */
async function takeLessons(player, obey, goOn) {
  for (const [index, { steps }] of lessons.entries()) {
    await expect(player.page.locator("#deal-name")).toHaveText(`Lesson ${index + 1} of ${lessons.length}`);
    for (const _ of steps) {
      const { sentence, cards } = await namedCards(player);
      await obey(cards, sentence);
      await expect(player.panel.locator("p")).not.toHaveText(sentence);
      await expect(player.panel).not.toContainText(/take it back/i);
    }
    await goOn(index + 1 < lessons.length ? "Next lesson" : "Play a beginner’s deal");
  }
  await expect(player.page.locator("#deal-name")).toContainText("Winnable, beginner");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer takes the offer, and plays every lesson by touch", async ({ player, page }) => {
    await player.open();
    await page.locator("#offer").getByRole("button", { name: "Learn to play" }).tap();
    const touch = async ([card = { pile: "s", depth: 0 }]) => {
      const { x, y, width, height } = await player.box(card.pile);
      await page.touchscreen.tap(x + width / 2, card.depth > 0 ? y - 8 : y + height / 2);
    };
    await takeLessons(player, touch, (name) => player.panel.getByRole("button", { name }).tap());
    expect((await player.statistics()).Played).toBe("0");
    await player.reload();
    await player.menu("Learn to play");
    await expect(player.dialog.getByRole("button", { name: /, done$/ })).toHaveCount(lessons.length);
    await expect(page.locator("#offer")).toHaveCount(0);
  });

  test("a tap follows a puzzle's arrow, and the next puzzle fills the table", async ({ player, page }) => {
    const [{ link, solution }] = puzzles;
    const [first, ...rest] = solution.split(".");
    await player.open("puzzle=1", { autoplay: false });
    await expect(player.panel).toContainText("Put up the last");
    for (const name of ["Hint", "Show me"]) await player.panel.getByRole("button", { name }).press("Enter");
    await player.touch(first.split("-")[0]);
    await player.expectPosition(`${link}.${first}`);
    await player.playLine(rest);
    await player.panel.getByRole("button", { name: "Next puzzle" }).press("Enter");
    await player.expectPosition(puzzles[1].link);
    const stretch = (canvas) => Math.abs(canvas.height / devicePixelRatio - canvas.clientHeight);
    await expect.poll(() => page.locator("#cards").evaluate(stretch)).toBeLessThan(1);
  });

  test("the offer moves no card, and goes for good when it is declined", async ({ player, page }) => {
    await player.open();
    await expect(page.locator("#offer")).toBeVisible();
    const stock = await player.box("s");
    await player.press("No, thanks");
    expect(await player.box("s")).toEqual(stock);
    await player.reload();
    await player.menu("Learn to play");
    await expect(player.dialog).toContainText("The goal");
    await expect(page.locator("#offer")).toHaveCount(0);
  });
});

test("every lesson is played by keyboard, and a wrong move is answered", async ({ player, page }) => {
  await player.open();
  await player.menu("Learn to play");
  await player.press("Start");
  await expect(player.panel).toContainText("The goal");
  await page.keyboard.press("d");
  await expect(player.panel).toContainText("That is allowed");
  expect(await player.violations()).toEqual([]);
  await player.press("Take it back");
  const keyOf = ({ pile }) => pile.at(-1);
  const type = async ([card, base], sentence) => {
    const empty = Object.entries(await player.cards()).find(([pile, faces]) => pile[0] === "t" && !faces);
    const target = base ? keyOf(base) : /empty column/.test(sentence) ? empty[0].at(-1) : "f";
    const keys = card ? [keyOf(card), ...Array(card.depth).fill("ArrowUp"), target] : ["d"];
    for (const key of keys) await page.keyboard.press(key);
  };
  await takeLessons(player, type, async (name) => {
    const next = player.panel.getByRole("button", { name });
    await expect(next).toBeFocused();
    // A move too many leaves the lesson finished.
    await page.keyboard.press("d");
    await next.press("Enter");
  });
});

test("a puzzle opens by link, calls a lost line, nudges before it answers, and is remembered", async ({
  player,
  page,
}) => {
  const [{ link, solution, trap }] = puzzles;
  await player.open("puzzle=1", { autoplay: false });
  await player.expectPosition(link);
  await player.playLine(trap.moves.split("."));
  await expect(player.panel).toContainText(/This loses: the .+ can never leave/);
  await player.press("Go back");
  await expect(player.panel.getByRole("button", { name: "Hint" })).toBeVisible();
  const halfPlayed = await player.cards();
  await player.reload();
  await expect(player.panel.getByRole("button", { name: "Hint" })).toBeVisible();
  expect(await player.cards()).toEqual(halfPlayed);
  await page.click("#restart");
  await expect(player.panel).toContainText("Put up the last");
  await page.clock.setFixedTime(new Date());
  await page.dblclick("#hint");
  await expect(player.panel).toContainText("Think about the");
  await expect(player.panel.getByRole("button", { name: "Show me" })).toBeVisible();
  await player.playLine(solution.split("."));
  await expect(player.panel).toContainText("Solved!");
  await player.press("Back to my game");
  expect(page.url()).toContain("#game=maria&seed=");
  await player.reload();
  await player.menu("Puzzles");
  await expect(player.dialog).toContainText(`1 of ${puzzles.length} solved`);
  await player.press("Play puzzle 9");
  await player.expectPosition(puzzles[8].link);
});

test("a link to no puzzle says so", async ({ player }) => {
  await player.open("puzzle=9999");
  await expect(player.notice).toContainText("There is no puzzle “9999”");
});
