// Drives the game layer at random through every activity, beside a model that keeps only lists of moves and counts.

import { expect, test, vi } from "vitest";
import LESSONS from "../../data/lessons.json";
import PUZZLES from "../../data/puzzles.json";
import { replayGame, replayWin } from "../../web/coach/replay.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { isUnaided } from "../../web/storage/results.ts";
import { seededRandom, vectors, withTable } from "../support/engine.js";
import { review, sitDown } from "../support/game.js";

const STEPS = 750;
const WINS = new Map(
  vectors("maria-200")
    .slice(0, 14)
    .flatMap(({ win }, index) => (win ? [[`game=maria&seed=${index + 1}`, win.split(".")]] : [])),
);
const DEALS = [...WINS.keys(), "game=robie&seed=7", "game=robie&seed=8&redeals=6", "game=streets&seed=1"];

const linkOf = (deal, moves) => (moves.length > 0 ? `${deal}&moves=${moves.join(".")}` : deal);
const startsWith = (line, first) => first.every((move, index) => move === line[index]);

/** The moves in effect at each step that undo and redo reach. A step also says which try it is in. */
class Steps {
  clocks = [0];
  /** Time spent on a won game. It joins the try if the player goes on with that, and a restart zeroes it. */
  afterWin = 0;
  constructor(name, link, first) {
    const [deal, text] = link.split("&moves=");
    const moves = text?.split(".") ?? [];
    this.steps = Array.from({ length: moves.length + 1 }, (_, count) => ({
      moves: moves.slice(0, count),
      try: 0,
    }));
    Object.assign(this, { name, deal, cursor: moves.length, first: first ?? moves.length });
  }
  get step() {
    return this.steps[this.cursor];
  }
  get link() {
    return linkOf(this.deal, this.step.moves);
  }
  get status() {
    return withTable(this.link, (table) => table.view().status);
  }
  get takesMoves() {
    return this.name !== "review" && this.name !== "replay";
  }
  get hasBegun() {
    return this.steps.filter((step) => step.try === this.step.try).length > 1;
  }
  goOn(toTry) {
    if (toTry === this.step.try) this.clocks[toTry] += this.afterWin;
    this.afterWin = 0;
  }
  push(moves, restarts = 0) {
    this.goOn(this.step.try + restarts);
    this.clocks = [...this.clocks.slice(0, this.step.try + 1), ...Array(restarts).fill(0)];
    this.steps = [...this.steps.slice(0, this.cursor + 1), { moves, try: this.step.try + restarts }];
    this.cursor++;
  }
}

class Model {
  own = new Map(DEALS.map((deal) => [deal, new Steps("play", deal)]));
  tallies = new Map(DEALS.map((deal) => [deal, { hints: 0, undos: 0, retries: 0, helped: false }]));
  attempt = this.own.get(DEALS[0]);
  sides = [];
  begun = new Set();
  /** The deals that were won before any hint, peek or second try. */
  unaided = new Set();

  get shown() {
    return this.sides.at(-1) ?? this.attempt;
  }
  get isOwn() {
    return this.attempt === this.own.get(this.attempt.deal);
  }
  get inExercise() {
    return ["lesson", "puzzle"].includes(this.sides[0]?.name);
  }
  get tally() {
    return this.tallies.get(this.attempt.deal);
  }
  /** Returns whether it is a win of the player's own. */
  arrive(moves) {
    const { shown, tally } = this;
    shown.push(moves);
    if (shown === this.attempt) tally.retries = Math.max(tally.retries, shown.step.try);
    if (shown !== this.attempt || !this.isOwn) return false;
    this.begun.add(shown.deal);
    const won = shown.status === "won";
    if (won && tally.hints + tally.retries === 0 && !tally.helped) this.unaided.add(shown.deal);
    return won;
  }
  seek(wanted) {
    const { shown } = this;
    const cursor = Math.max(shown.first, Math.min(shown.steps.length - 1, wanted));
    const withinTry = shown.steps[cursor].try === shown.step.try;
    if (cursor < shown.cursor && withinTry && ["play", "practice"].includes(shown.name)) this.tally.undos++;
    if (cursor !== shown.cursor) shown.goOn(shown.steps[cursor].try);
    shown.cursor = cursor;
  }
  restart() {
    const { attempt } = this;
    if (!attempt.hasBegun) return;
    if (attempt.step.moves.length === 0)
      attempt.cursor = attempt.steps.findLastIndex((step) => step.try === attempt.step.try);
    attempt.push([], 1);
  }
  endFrom(index) {
    for (const { name, cursor, first } of this.sides.splice(index))
      if (name === "practice" && cursor > first) this.tally.undos++;
  }
  begin(over, ...steps) {
    this.endFrom(over);
    this.sides.push(new Steps(...steps));
  }
  wait(seconds) {
    const { attempt, sides } = this;
    const ended = sides.length === 0 && attempt.status !== "playing";
    if (this.inExercise || ended || !attempt.hasBegun) return;
    if (attempt.status === "won") attempt.afterWin += seconds;
    else attempt.clocks[attempt.step.try] += seconds;
  }
}

test.each([1, 2, 3, 4])(
  "no help, time or move goes astray, and no game counts twice (seed %i)",
  async (seed) => {
    vi.useFakeTimers({ toFake: ["performance", "Date"] });
    const random = seededRandom(seed);
    const pick = (items) => items[random(items.length)];
    const model = new Model();
    const seen = new Set();
    let seat = await sitDown(DEALS[0]);
    let { game } = seat;

    const arrive = (moves) => {
      if (!model.arrive(moves)) return;
      seen.add("a win");
      expect(game.currentTry).toMatchObject({
        ...model.tally,
        seconds: model.attempt.clocks[model.attempt.step.try],
      });
    };
    const play = (moves) => {
      const { shown } = model;
      if (moves.length === 0 || shown.status !== "playing") return;
      expect(game.play(moves.join("."))).toBe(shown.takesMoves ? "played" : "watching");
      if (!shown.takesMoves) return;
      const all = withTable(shown.link, (table) => table.withFollowUp(moves.join("."), false)).split(".");
      arrive([...shown.step.moves, ...(shown.name === "lesson" ? moves : all)]);
    };
    const restOfWin = () => {
      const { deal, step } = model.shown;
      const win = WINS.get(deal) ?? [];
      return startsWith(win, step.moves) ? win.slice(step.moves.length) : [];
    };
    const seek = (distance) => {
      game.seek(game.view.cursor + distance);
      model.seek(model.shown.cursor + distance);
    };
    const beginReplay = (link, first) => {
      model.begin(model.sides.length - (model.shown.name === "replay"), "replay", link, first);
      model.shown.cursor = first;
    };
    const commands = [
      () => play([pick(withTable(model.shown.link, (table) => table.legalMoves()))].filter(Boolean)),
      ...Array(2).fill(() => play(restOfWin().slice(0, 1 + random(40)))),
      () => play(restOfWin()),
      () => seek(-1),
      () => seek(1),
      () => seek(random(19) - 9),
      ...Array(3).fill(() => {
        const seconds = 1 + random(100);
        game.runClock();
        vi.advanceTimersByTime(seconds * 1000);
        model.wait(seconds);
      }),
      async () => {
        await game.restart();
        if (model.sides.length > 0) return model.seek(0);
        const wasOwn = model.isOwn;
        model.attempt = model.own.get(model.attempt.deal);
        if (wasOwn || model.attempt.status !== "playing") model.restart();
      },
      () => {
        if (!model.shown.takesMoves) return;
        replayGame(game);
        beginReplay(model.shown.link, model.shown.first);
      },
      () => {
        const [win, { deal, step }] = [restOfWin(), model.shown];
        if (win.length === 0 || random(3) > 0) return;
        game.noteHelp();
        replayWin(game, win.join("."));
        model.tally.helped ||= !model.inExercise;
        beginReplay(linkOf(deal, [...step.moves, ...win]), step.moves.length);
      },
      ...Array(2).fill(() => {
        const { link, step } = model.attempt;
        const from = pick([undefined, random(step.moves.length + 1)]);
        review(game, from);
        model.begin(0, "review", link, 0);
        if (from === undefined) return;
        model.seek(from);
        model.begin(1, "practice", model.shown.link);
      }),
      async () => {
        const [name, all] = pick([
          ["lesson", LESSONS],
          ["puzzle", PUZZLES],
        ]);
        const index = random(all.length);
        await beginExercise(game, name, "maria", index + 1);
        model.begin(0, name, all[index].link);
      },
      ...Array(2).fill(() => {
        const { name, status, step, takesMoves } = model.shown;
        game.playOn();
        if (name === "practice" ? status === "lost" : takesMoves || status === "won") return;
        model.sides.pop();
        model.endFrom(model.sides.findLastIndex((side) => side.takesMoves) + 1);
        const present = model.shown.step.moves;
        if (model.sides.length === 0 && !startsWith(step.moves, present)) model.tally.undos++;
        if (present.join() !== step.moves.join()) arrive(step.moves);
      }),
      ...Array(2).fill(() => {
        game.leave();
        model.endFrom(-1);
      }),
      async () => {
        const deal = pick(DEALS);
        // Each shared position is a new one, so that it has no save yet.
        const shared = WINS.get(deal)?.slice(0, 1 + random(200)) ?? ["d"];
        const link = random(4) > 0 || seen.has(deal) ? deal : linkOf(deal, shared);
        if (link !== deal) seen.add(deal);
        await pick([seat.open, seat.deal])(link);
        model.endFrom(0);
        model.attempt = model.own.get(link) ?? new Steps("play", link, 0);
      },
      async () => {
        if (random(2) > 0) return;
        seat = await seat.reload();
        game = seat.game;
        seen.add(`a reload in ${model.shown.name}`);
      },
      () => {
        const aid = pick(["hints", "helped", "none"]);
        if (aid === "hints") game.noteHint();
        if (aid === "helped") game.noteHelp();
        if (aid === "none" || model.inExercise) return;
        model.tally[aid] = aid === "helped" || model.tally.hints + 1;
      },
    ];

    for (let step = 1; step <= STEPS; step++) {
      await pick(commands)();
      const { shown, attempt, tally } = model;
      seen.add(shown.name);
      expect([game.activity.name, game.position.link]).toEqual([shown.name, shown.link]);
      expect([game.ownLink, game.save.cursor]).toEqual([attempt.link, attempt.cursor]);
      expect(game.save.spent).toEqual({ hints: tally.hints, undos: tally.undos, retries: tally.retries });
      expect(game.currentTry.seconds).toBe(attempt.clocks[attempt.step.try]);
      if (step % 50 > 0) continue;
      expect(game.view.piles).toEqual(withTable(shown.link, (table) => table.view().piles));
      const games = ["maria", "robie", "streets"];
      const totals = await Promise.all(games.map((id) => seat.figures(id)));
      for (const { played, won, wonWithHelp, lost } of totals)
        expect(won + wonWithHelp + lost).toBeLessThanOrEqual(played);
      expect(totals.reduce((sum, { played }) => sum + played, 0)).toBe(model.begun.size);
      const unaided = (await seat.records.results("maria")).filter(({ wins }) => wins.some(isUnaided));
      expect(new Set(unaided.map(({ deal }) => deal.link))).toEqual(model.unaided);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "a win",
        "a reload in play",
        "review",
        "practice",
        "replay",
        "lesson",
        "puzzle",
      ]),
    );
  },
);
