// An export of many years of play.

import { seededRandom } from "./engine.js";

/** Its columns start empty, so one card can wander among them on any deal, and no game need be solved. */
export const LIFETIME_GAME = "robie-two-deck";

const FIRST_SEED = 1001;

/** Every game has as many actions as a won game of Maria, and every third counts as won. */
export function lifetimeExport(games) {
  const random = seededRandom(1);
  const [saves, results] = [[], []];
  for (let index = 0; index < games; index++) {
    const playedAt = 1.45e12 + index * 8.64e6;
    const played = { deal: `game=${LIFETIME_GAME}&seed=${FIRST_SEED + index}`, kind: "any", playedAt };
    const attempt = {
      seconds: 600 + random(900),
      hints: 0,
      undos: random(9),
      playedOut: false,
      helped: false,
    };
    const actions = ["d", "w-t1"];
    for (let column = 1; actions.length < 250; ) {
      const next = ((column + random(9)) % 10) + 1;
      actions.push(`t${column}-t${next}`);
      column = next;
    }
    const standing = { cursor: actions.length, status: "playing", founded: 0, seconds: attempt.seconds };
    saves.push({ ...played, actions: actions.join(" "), tries: [attempt], ...standing });
    const won = { score: 104, wins: [{ ...attempt, at: playedAt, moves: 250 + random(99) }] };
    results.push({ ...played, ...(index % 3 ? { lostAt: playedAt, score: random(60), wins: [] } : won) });
  }
  return JSON.stringify({ format: "maria-robie", v: 2, settings: {}, settingsChosenAt: {}, saves, results });
}
