// The board's gestures and keys over the real rules, with no browser. Needs Vitest's fake timers.

import { vi } from "vitest";
import { Gestures } from "../../web/board/gestures.ts";
import { Hand } from "../../web/board/hand.ts";
import { pileIn } from "../../web/board/scene.ts";
import { Stage } from "../../web/board/stage.ts";
import { rules } from "./engine.js";

/** What the bars leave of these screens. */
export const TABLES = {
  small: { width: 360, height: 502 },
  phone: { width: 390, height: 706 },
  sideways: { width: 790, height: 352 },
  tablet: { width: 820, height: 1017 },
  desktop: { width: 1440, height: 791 },
};

export class HeadlessTable {
  /** Each action that was played, as its moves. */
  played = [];
  refusals = [];
  remarks = [];

  constructor(link, { size = TABLES.phone, mouse = false, ...settings } = {}) {
    const options = { runs: true, tapToSelect: false, speed: "off", ...settings };
    const screen = { still: true, measure: () => size, invalidate() {} };
    this.mouse = mouse;
    this.rules = new rules.Table(link);
    this.stage = new Stage(screen, this.rules.view(), options, () => {});
    const host = {
      tap: ({ pile, count }) => this.attempt(() => this.rules.planTap(pile, count)),
      carry: ({ pile, count }, to) => this.attempt(() => this.rules.planCarry(pile, count, to)),
      twinAndBases: (id) => this.rules.kin(id),
      remark: (remark) => this.remarks.push(remark),
    };
    this.hand = new Hand(this.stage, host);
    this.gestures = new Gestures(this.hand);
  }

  attempt(plan) {
    let moves;
    try {
      moves = plan();
    } catch ({ refusal }) {
      this.refusals.push(refusal.code);
      return false;
    }
    const shifts = this.rules.play(moves);
    this.played.push(moves);
    this.stage.show(this.rules.view(), shifts);
    this.gestures.tableChanged();
    return true;
  }

  get card() {
    return this.stage.scene.layout.card;
  }

  /** The middle of a pile's top card, or of what shows of the card `count` from its top. */
  spot(pile, count = 1) {
    const { scene } = this.stage;
    const { x, y, width, height } = pileIn(scene, pile === "f" ? "f1" : pile).top;
    if (count === 1) return { x: x + width / 2, y: y + height / 2 };
    const card = scene.cards.find((each) => each.pile === pile && each.count === count);
    return { x: card.x + width / 2, y: card.y + this.card.tightStrip / 4 };
  }

  /** Plays a trace of `[milliseconds since the last step, "down" | "move" | "up", right, down]` from a point. */
  trace(origin, steps) {
    for (const [wait, kind, right = 0, down = 0] of steps) {
      vi.advanceTimersByTime(wait);
      const at = { x: origin.x + right, y: origin.y + down };
      this.gestures[kind]({ ...at, pointer: 1, time: Date.now(), mouse: this.mouse });
    }
  }

  tap(point, wait = 700) {
    this.trace(point, [
      [wait, "down"],
      [60, "up"],
    ]);
  }

  drag(from, to, wait = 700) {
    const [right, down] = [to.x - from.x, to.y - from.y];
    this.trace(from, [
      [wait, "down"],
      [50, "move", right / 2, down / 2],
      [50, "move", right, down],
      [20, "up", right, down],
    ]);
  }
}
