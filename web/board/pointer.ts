/** Mouse, touch and pen: presses become taps, drags and holds. */

import { distance, type Point } from "./geometry.ts";
import { type Hand, STOCK } from "./hand.ts";
import { dropTarget, hitTest } from "./hit.ts";
import { pileOf } from "./pile-elements.ts";
import { cardsOf, type Grab } from "./scene.ts";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_REACH = 24;
const HOLD_MS = 420;
const REPEAT_DRAW_MS = 130;

interface Press {
  pointer: number;
  start: Point;
  grab: Grab | undefined;
  /** From the pointer to the corner of the first card that it holds. */
  grip: Point;
  tableWidth: number;
  phase: "pressed" | "dragging" | "spent";
}

export class Pointer {
  private press: Press | undefined;
  private pressedAt = Number.NEGATIVE_INFINITY;
  private holdTimer = 0;
  /** A tap that played a card or spread a pile has done all that a double tap should. */
  private lastTap: { at: Point; time: number; complete: boolean } | undefined;

  constructor(
    private readonly table: HTMLElement,
    private readonly hand: Hand,
  ) {
    table.addEventListener("pointerdown", (event) => this.down(event));
    table.addEventListener("pointermove", (event) => this.move(event));
    table.addEventListener("pointerup", (event) => this.up(event));
    for (const type of ["pointercancel", "lostpointercapture"] as const) {
      table.addEventListener(type, (event) => {
        if (event.pointerId === this.press?.pointer) this.cancel();
      });
    }
    // Some screen readers press a button with a bare click, and others send pointer events first.
    table.addEventListener("click", ({ target, detail, timeStamp }) => {
      const pile = pileOf(target);
      if (pile && detail === 0 && timeStamp - this.pressedAt > DOUBLE_TAP_MS) hand.tap(hand.topOf(pile));
    });
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.cancel());
  }

  /** Forgets the press in progress. Dragged cards glide back. */
  cancel(): void {
    clearTimeout(this.holdTimer);
    this.press = undefined;
    this.hand.stage.release();
  }

  /** The cards have changed under the pointer, so a press on them means nothing now. */
  tableChanged(): void {
    if (this.press?.grab?.pile !== "s") this.cancel();
  }

  private locate({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = this.table.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  private down(event: PointerEvent): void {
    const { stage } = this.hand;
    const start = this.locate(event);
    const grab = hitTest(stage.scene, start);
    // A second finger never disturbs a drag, nor a press unless it lands on cards itself.
    const second = this.press !== undefined && event.pointerId !== this.press.pointer;
    const onCards = grab !== undefined && (grab.count > 0 || grab.pile === "s");
    if (event.button !== 0 || (second && (stage.lift || (!event.isPrimary && !onCards)))) return;
    this.cancel();
    const card = (grab && cardsOf(stage.scene, grab)[0]) ?? start;
    const grip = { x: card.x - start.x, y: card.y - start.y };
    const tableWidth = stage.scene.layout.size.width;
    const press: Press = { pointer: event.pointerId, start, grab, grip, tableWidth, phase: "pressed" };
    this.press = press;
    this.pressedAt = event.timeStamp;
    try {
      this.table.setPointerCapture(event.pointerId);
    } catch {
      // Assistive tools send events from pointers that do not exist.
    }
    if (grab?.pile === "s") {
      // Drawing on the way down means that no tap, however fast or sloppy, is lost.
      press.phase = "spent";
      this.draw(HOLD_MS);
      return;
    }
    stage.interrupt();
    if (!grab || grab.count < 2) return;
    this.holdTimer = window.setTimeout(() => {
      if (this.hand.look(grab.pile)) press.phase = "spent";
    }, HOLD_MS);
  }

  /** Where there are no columns to think about, holding the stock keeps drawing until it is empty. */
  private draw(repeatAfter: number): void {
    const drew = this.hand.play(STOCK);
    const { game, stock } = this.hand.stage.scene.view;
    if (drew && game.columns === 0 && stock > 0) {
      this.holdTimer = window.setTimeout(() => this.draw(REPEAT_DRAW_MS), repeatAfter);
    }
  }

  private move(event: PointerEvent): void {
    const { press, hand } = this;
    const { stage } = hand;
    const at = this.locate(event);
    if (!press) {
      const under = hitTest(stage.scene, at);
      this.table.style.cursor = under?.pile === "s" ? "pointer" : under && hand.canLift(under) ? "grab" : "";
    }
    if (event.pointerId !== press?.pointer || !press.grab || press.grab.pile === "s") return;
    // After a turn or a zoom the pointer is over something else. A panel opening below changes little.
    if (stage.scene.layout.size.width !== press.tableWidth) return;
    if (press.phase !== "dragging") {
      if (distance(at, press.start) < (event.pointerType === "mouse" ? 4 : 8)) return;
      clearTimeout(this.holdTimer);
      if (!hand.canLift(press.grab)) return;
      press.phase = "dragging";
      hand.gather();
    }
    const corner = { x: at.x + press.grip.x, y: at.y + press.grip.y };
    const over = dropTarget(stage.scene, press.grab, { ...stage.scene.layout.card, ...corner });
    stage.hold({ ...press.grab, at: corner, over });
  }

  private up(event: PointerEvent): void {
    const { press, hand } = this;
    if (event.pointerId !== press?.pointer) return;
    this.move(event);
    const { lift } = hand.stage;
    if (lift?.over) hand.host.carry(lift, lift.over);
    else if (press.phase === "pressed") this.tap(press, event.timeStamp);
    this.cancel();
  }

  private tap({ grab, start }: Press, time: number): void {
    const { hand, lastTap } = this;
    const { stage } = hand;
    const double =
      lastTap && time - lastTap.time < DOUBLE_TAP_MS && distance(start, lastTap.at) < DOUBLE_TAP_REACH;
    this.lastTap = undefined;
    if (double && lastTap.complete) return;
    const wasSpread = stage.scene.spread;
    hand.gather();
    if (!grab) stage.select();
    else if (double && stage.selection) hand.play(stage.selection);
    else if (!wasSpread || hand.canLift(grab)) {
      const placing = stage.selection !== undefined;
      const played = hand.tap(grab) && !placing;
      this.lastTap = { at: start, time, complete: played || stage.scene.spread !== undefined };
    }
  }
}
