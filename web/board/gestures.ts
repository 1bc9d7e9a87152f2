/** Presses become taps, drags and holds. It knows no element, and forgives an unsteady hand. */

import type { Grab, PileId } from "../engine/types.ts";
import { distance, type Point } from "./geometry.ts";
import { type Hand, STOCK } from "./hand.ts";
import { dropTarget, hitTest } from "./hit.ts";
import { cardsOf, destinationsOf } from "./scene.ts";

/** Where a pointer was on the table, and when. */
export interface Sample extends Point {
  pointer: number;
  time: number;
  /** A mouse is steadier than a finger or a pen. */
  mouse: boolean;
}

/** How far a pointer goes before the cards follow it, and how far it may slip and still be tapping. */
const MOUSE = { drag: 4, slip: 16 };
const FINGER = { drag: 8, slip: 24 };
/** From the start of one press to the start of the next. A player at four taps a second stays clear of it. */
const DOUBLE_TAP_MS = 230;
/**
 * From the end of one press to the start of the next. It is for unsteady hands, and for places where a
 * second press so soon is never meant, such as a button that the first has only just brought up.
 */
export const SLOW_DOUBLE_TAP_MS = 550;
/** After this long a string of repeated taps counts again, so that a steady tapper is never locked out. */
const STUTTER_MS = { quick: 600, slow: 1200 };
/** How near a tap must land to the last one to be a repeat of it. */
const DOUBLE_TAP_REACH = 24;
/** The same after cards are put down. It is small, so that they can be picked up again at once. */
const PLACING_REACH = 14;
/** How long a hand takes from one end of an arrow to the other. */
const ALONG_ARROW_MS = 2500;
const HOLD_MS = 420;
const REPEAT_DRAW_MS = 130;

interface Press {
  start: Sample;
  grab: Grab | undefined;
  /** From the pointer to the corner of the first card that it holds. */
  grip: Point;
  tableWidth: number;
  /** The farthest that the pointer has been from its start. */
  strayed: number;
  /** Whether it has already drawn, lit or spread cards, so that letting go is no tap. */
  spent: boolean;
}

/** The last tap or drop that did something. A repeat of it is ignored. */
interface LastTap {
  at: Sample;
  reach: number;
  /** When it, or its latest repeat, began and ended. */
  began: number;
  ended: number;
  /** The untapped end of a suggested step. Many people go on to tap it, though the step is made already. */
  otherEnd?: PileId;
}

export class Gestures {
  private press: Press | undefined;
  private last: LastTap | undefined;
  private holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly hand: Hand) {}

  /** The pointer that is down. */
  get pointer(): number | undefined {
    return this.press?.start.pointer;
  }

  /** Forgets the press in progress. Dragged cards glide back. */
  cancel(): void {
    clearTimeout(this.holdTimer);
    this.press = undefined;
    this.hand.stage.release();
  }

  /** The player has done something else, so the next tap is no repeat of the last. */
  startAfresh(): void {
    this.last = undefined;
  }

  /** The cards have changed under the pointer, so a press on them means nothing now. */
  tableChanged(): void {
    if (this.press?.grab?.pile !== "s") this.cancel();
  }

  /** Returns whether the press is taken up. `primary` is false while an earlier finger is down. */
  down(start: Sample, primary = true): boolean {
    const { stage } = this.hand;
    if (this.press && start.pointer !== this.pointer && !this.giveWay(this.press, start, primary))
      return false;
    this.cancel();
    const grab = hitTest(stage.scene, start);
    const card = (grab && cardsOf(stage.scene, grab)[0]) ?? start;
    const grip = { x: card.x - start.x, y: card.y - start.y };
    const tableWidth = stage.scene.layout.size.width;
    const press: Press = { start, grab, grip, tableWidth, strayed: 0, spent: grab?.pile === "s" };
    this.press = press;
    // Drawing on the way down means that no tap, however fast or sloppy, is lost.
    if (press.spent) this.draw(HOLD_MS);
    else stage.interrupt();
    if (grab && grab.count > 1) {
      this.holdTimer = setTimeout(() => {
        press.spent = this.hand.hold(grab);
      }, HOLD_MS);
    }
    return true;
  }

  move(at: Sample): void {
    const { press, hand } = this;
    const { stage } = hand;
    if (at.pointer !== this.pointer || !press?.grab) return;
    // Turning or zooming the screen moves the cards from under the pointer. A change of height alone does not.
    if (stage.scene.layout.size.width !== press.tableWidth) return;
    press.strayed = Math.max(press.strayed, distance(at, press.start));
    const slipping = this.isSlip(press);
    // A hand that trembles while it holds a squeezed column is still holding it.
    const holding = press.grab.count > 1 && (press.spent || hand.isHardToRead(press.grab.pile));
    // While cards are selected, a tap on their target that slips must not lift the target.
    if (slipping && (holding || stage.selection)) return;
    if (press.strayed < (at.mouse ? MOUSE : FINGER).drag || !hand.canLift(press.grab)) return;
    clearTimeout(this.holdTimer);
    hand.gather();
    const corner = { x: at.x + press.grip.x, y: at.y + press.grip.y };
    const card = { ...stage.scene.layout.card, ...corner };
    const over = slipping ? undefined : dropTarget(stage.scene, press.grab, card);
    stage.hold({ ...press.grab, at: corner, over });
  }

  up(at: Sample): void {
    const { press, hand } = this;
    if (at.pointer !== this.pointer || !press) return;
    this.move(at);
    const { lift } = hand.stage;
    // A pull at cards that cannot be lifted is answered as a tap is, with the reason.
    const pulled = press.grab !== undefined && press.grab.count > 0 && !hand.canLift(press.grab);
    if (lift?.over) {
      if (hand.host.carry(lift, lift.over)) this.remember(at, at.time, PLACING_REACH);
    } else if (!press.spent && (this.isSlip(press) || pulled)) this.tap(press, at.time);
    this.cancel();
  }

  /**
   * Whether a press ends for a second finger. A drag never does, and a tap only if that finger lands on
   * something to play. The tap then counts first, since two thumbs overlap when they take turns quickly.
   */
  private giveWay(press: Press, second: Sample, primary: boolean): boolean {
    const { stage } = this.hand;
    const tapping = this.isSlip(press);
    if (stage.lift && !tapping) return false;
    // The browser has lost the first press, so there is no tap to finish.
    if (primary) return true;
    const grab = hitTest(stage.scene, second);
    if (!grab || !(grab.count > 0 || grab.pile === "s" || stage.options.tapToSelect)) return false;
    if (press.grab && tapping && !press.spent) this.tap(press, second.time);
    return true;
  }

  /** Whether a press has stayed too near its start to be on its way to another pile. */
  private isSlip({ start, strayed }: Press): boolean {
    return (
      strayed < Math.min((start.mouse ? MOUSE : FINGER).slip, this.hand.stage.scene.layout.card.width * 0.6)
    );
  }

  /** Where there are no columns to think about, holding the stock draws until it is empty or the waste can be played. */
  private draw(repeatAfter: number): void {
    this.startAfresh();
    const drew = this.hand.play(STOCK);
    const { scene } = this.hand.stage;
    const playable = destinationsOf(scene, { pile: "w", count: 1 })?.length;
    if (drew && scene.view.game.columns === 0 && scene.view.stock > 0 && !playable) {
      this.holdTimer = setTimeout(() => this.draw(REPEAT_DRAW_MS), repeatAfter);
    }
  }

  private tap({ grab, start }: Press, time: number): void {
    const { hand, last } = this;
    const { stage } = hand;
    const { selection, scene } = stage;
    // A double tap on selected cards plays them. That loses no tap, so it may always be a slow one.
    const onSelection = grab?.pile === selection?.pile && grab?.count === selection?.count;
    const repeated = this.repeats(start, stage.options.slowDoubleTaps || Boolean(selection && onSelection));
    if (last && repeated && !selection) {
      Object.assign(last, { began: start.time, ended: time });
      return;
    }
    const atTail = grab && hand.suggestedAt(grab);
    const atHead = grab && hand.suggestedOnto(grab);
    if (grab && !atTail && this.endsArrow(grab, start)) {
      this.remember(start, time, PLACING_REACH);
      return;
    }
    // Lit cards stay lit in a pile that is spread to find them.
    if (scene.spread || selection || !grab || !hand.spreadsOnTap(grab)) hand.gather();
    let moved = false;
    if (!grab) stage.select();
    else if (atHead) moved = hand.tap(atHead.from);
    else if (repeated && selection) moved = hand.play(selection);
    else if (!scene.spread || hand.canLift(grab)) moved = hand.tap(grab);
    else hand.find(grab);
    const placed = moved && selection && !repeated;
    if (moved || stage.selection || scene.spread !== stage.scene.spread)
      this.remember(start, time, placed ? PLACING_REACH : DOUBLE_TAP_REACH, atTail?.to ?? atHead?.from.pile);
    else this.startAfresh();
  }

  private remember(at: Sample, ended: number, reach: number, otherEnd?: PileId): void {
    this.last = { at, reach, began: at.time, ended, otherEnd };
  }

  private endsArrow({ pile }: Grab, start: Sample): boolean {
    const { last } = this;
    return last?.otherEnd === pile && start.time - last.ended < ALONG_ARROW_MS;
  }

  /** Whether a press is so near the last tap, and so soon after it, that the two are a double tap. */
  private repeats(start: Sample, slow: boolean): boolean {
    const { last } = this;
    if (!last || distance(start, last.at) >= last.reach) return false;
    const soon = slow
      ? start.time - last.ended < SLOW_DOUBLE_TAP_MS
      : start.time - last.began < DOUBLE_TAP_MS;
    return soon && start.time - last.at.time < STUTTER_MS[slow ? "slow" : "quick"];
  }
}
