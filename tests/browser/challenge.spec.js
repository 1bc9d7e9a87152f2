import daily from "../../data/daily.json" with { type: "json" };
import lessons from "../../data/lessons.json" with { type: "json" };
import graded from "../../data/winnable.json" with { type: "json" };
import { DEAL, LINE, movesBeforeFinish, withDetour } from "../support/engine.js";
import { expect, Player } from "../support/player.js";
import { test } from "./fixtures.js";

async function sharedLink(player, offer) {
  await player.press(offer, player.panel);
  // By key, since a second click on the same spot would be taken for a double one.
  await player.dialog.getByRole("button", { name: "Share the link" }).press("Enter");
  return new URL((await player.dialog.locator("textarea").inputValue()).split("\n").at(-1)).hash.slice(1);
}

/** Makes moves by their keys, with no frame painted between them. */
function typeAtOnce(page, moves) {
  return page.evaluate(
    (keys) => {
      for (const key of keys)
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    },
    moves.join("").replaceAll(/[t-]/g, ""),
  );
}

test("a challenge is sent, beaten in a clean profile, and answered", async ({ player, browser, baseURL }) => {
  // Two profiles, and a whole game.
  test.slow();
  // The challenger wastes two moves, by taking a card to another column and back.
  const wasteful = withDetour(DEAL, LINE);
  await player.resume(movesBeforeFinish() + 2, {}, DEAL, wasteful);
  await player.move(LINE[movesBeforeFinish()]);
  const challenge = await sharedLink(player, "Challenge a friend");
  expect(challenge).toMatch(/^game=maria&seed=2&challenge=[\d-]+$/);

  const context = await browser.newContext({ baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
  const friend = new Player(await context.newPage());
  await friend.open(challenge, { autoplay: false });
  await expect(friend.panel).toContainText(`Your friend says they won this deal: ${wasteful.length} moves`);
  await friend.expectPosition(DEAL);
  expect(await friend.statistics()).toMatchObject({ Played: "0", Won: "0" });
  await friend.reload();
  await friend.press("Play", friend.panel);
  await friend.open();
  await expect(friend.page.locator("#deal-name")).toHaveText(`Challenge: beat ${wasteful.length} moves`);
  await typeAtOnce(friend.page, LINE.slice(0, movesBeforeFinish() + 1));
  await expect(friend.panel).toContainText("You win the challenge by 2 moves.");
  await expect(friend.panel).toContainText("Your first win of Maria!");
  const reply = await sharedLink(friend, "Send your reply");
  await friend.page.keyboard.press("Escape");
  await friend.editAddress(reply);
  await expect(friend.panel).toContainText(/^A reply.*You win the challenge by 2 moves/);
  await context.close();

  await player.page.keyboard.press("Escape");
  await player.editAddress(challenge);
  await expect(player.panel).toContainText("Your own challenge");
  await player.editAddress(reply);
  await expect(player.panel).toContainText("A reply");
  await expect(player.panel).toContainText("Your friend wins the challenge by 2 moves.");
  expect(await player.statistics()).toMatchObject({ Won: "1", "Fewest moves": `${wasteful.length}` });
});

test("a third person is told of both results, and comes back to them from the last lesson", async ({
  player,
  page,
}) => {
  await player.open(`${DEAL}&challenge=140-1000-2-0-1-152-228-0-3-0-2437`);
  await expect(player.panel).toContainText(/Two players.*better result: 152 moves.*other: 140 moves/);
  await player.editAddress(`lesson=${lessons.length}`);
  await expect(page.locator("#deal-name")).toContainText("Lesson");
  for (const { card, to } of lessons.at(-1).steps) {
    const piles = Object.entries(await player.cards());
    const pileOf = (face) => piles.find(([, faces]) => faces.split(" ").at(-1) === face)[0];
    await player.move(card ? `${pileOf(card)}-${to === "up" ? "f" : pileOf(to === "empty" ? "" : to)}` : "d");
  }
  await player.panel.locator(".primary", { hasText: "Back to my game" }).press("Enter");
  await expect(page.locator("#deal-name")).toHaveText("Challenge: beat 152 moves");
});

test("a challenge that was cut short shows no result", async ({ player }) => {
  await player.open(`${DEAL}&challenge=152-22`);
  await expect(player.panel).toContainText("A damaged challenge");
  await expect(player.panel).not.toContainText("152");
});

test("daily and listed deals are known however they arrive", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await player.open(`game=maria&seed=${daily.seeds[24]}`);
  await expect(page.locator("#deal-name")).toContainText("Daily deal · 25 Dec");
  const { seeds, pars } = graded.gentle;
  await player.editAddress(`seed=${seeds[0]}`);
  await expect(page.locator("#deal-name")).toHaveText(
    `Winnable, beginner · Par ${pars[0]} · No. ${seeds[0]}`,
  );
});
