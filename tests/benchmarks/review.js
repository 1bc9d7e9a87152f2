// How long the engine takes to review a game in Chromium.

import { engine, vectors } from "../support/engine.js";
import { inChromium, ms, percentile, print } from "./harness.js";

const GAMES = 10;

/** Games played by following hints, with every tenth turn's plan left out, as a hasty person might. */
function hastyGames() {
  return Array.from({ length: GAMES }, (_, index) => {
    const table = new engine.Table(`game=maria&seed=${index + 1}`);
    for (let turn = 1, { plan } = engine.hint(table.link()); plan; turn++) {
      table.play(turn % 10 === 0 && table.view().stock > 0 ? "d" : plan);
      plan = engine.hint(table.link()).plan;
    }
    const link = table.link();
    table.free();
    return link;
  });
}

function longWins() {
  const long = vectors("maria-200").filter(({ win }) => win?.split(".").length >= 300);
  return long.slice(0, GAMES).map(({ link, win }) => `${link}&moves=${win}`);
}

export async function benchmarkReview() {
  const kinds = {
    "wins of 300 moves or more": longWins(),
    "hasty games": hastyGames(),
    "careless losses": vectors("losses")
      .slice(0, GAMES)
      .map(({ link }) => link),
  };
  await inChromium("build/wasm/engine", async (profile) => {
    const { page } = await profile();
    await page.goto("./engine.js");
    for (const [kind, links] of Object.entries(kinds)) {
      const reviews = await page.evaluate(reviewInPage, links);
      const spread = (field, write) =>
        [0.5, 1].map((share) => write(percentile(reviews.map(field), share))).join(", ");
      print(
        `${links.length} ${kind}, in moves: median, most`,
        spread(({ moves }) => moves, String),
      );
      print(
        "  a review: median, worst",
        spread(({ time }) => time, ms),
      );
      print(
        "  its longest slice: median, worst",
        spread(({ slice }) => slice, ms),
      );
    }
  });
}

async function reviewInPage(links) {
  const engine = await import(location.href);
  await engine.default();
  return links.map((link) => {
    const start = performance.now();
    const reviewer = new engine.Reviewer(link);
    let [review, slice] = [undefined, 0];
    while (!review?.done) {
      const sliceStart = performance.now();
      review = reviewer.advance();
      slice = Math.max(slice, performance.now() - sliceStart);
    }
    reviewer.free();
    return { moves: review.changes.length, time: performance.now() - start, slice };
  });
}
