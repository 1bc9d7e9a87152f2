/** Presses become taps, drags and holds. It knows no element, and forgives an unsteady hand. */

import type { Grab, PileId } from "../engine/types.ts";
import { distance, type Point } from "./geometry.ts";
import { type Hand, STOCK } from "./hand.ts";
import { dropTarget, hitTest } from "./hit.ts";
import { cardsOf } from "./scene.ts";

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
/** The longest gap within a double tap, and the longest that a stutter of taps lasts. */
const DOUBLE_TAP_MS = 550;
const STUTTER_MS = 1200;
const DOUBLE_TAP_REACH = 24;
/** Less than any readable strip, so that the card just put down can be picked up again at once. */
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
  /** Whether it has drawn or spread a pile, and so is no tap. */
  spent: boolean;
}

/** The last thing that a tap or a drop did, which further taps on the spot must not do again. */
interface Deed {
  at: Sample;
  reach: number;
  /** When the spot was last touched. */
  touched: number;
  /** Whether it only picked cards up, which a second tap then plays. */
  picked: boolean;
  /** The untapped end of a suggested step. Many people go on to tap it, though the step is made already. */
  otherEnd?: PileId;
}

export class Gestures {
  private press: Press | undefined;
  private deed: Deed | undefined;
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

  /** The player has done something else, so the next tap is no echo of the last. */
  startAfresh(): void {
    this.deed = undefined;
  }

  /** The cards have changed under the pointer, so a press on them means nothing now. */
  tableChanged(): void {
    if (this.press?.grab?.pile !== "s") this.cancel();
  }

  /** Returns whether the press is taken up. `primary` is false while an earlier finger is down. */
  down(start: Sample, primary = true): boolean {
    const { stage } = this.hand;
    const grab = hitTest(stage.scene, start);
    // A second finger never disturbs a drag, nor a press unless it lands on cards itself.
    const second = this.press !== undefined && start.pointer !== this.pointer;
    const onCards = grab !== undefined && (grab.count > 0 || grab.pile === "s");
    if (second && (stage.lift || (!primary && !onCards))) return false;
    this.cancel();
    const card = (grab && cardsOf(stage.scene, grab)[0]) ?? start;
    const grip = { x: card.x - start.x, y: card.y - start.y };
    const tableWidth = stage.scene.layout.size.width;
    const press: Press = { start, grab, grip, tableWidth, strayed: 0, spent: grab?.pile === "s" };
    this.press = press;
    // Drawing on the way down means that no tap, however fast or sloppy, is lost.
    if (!press.spent) stage.interrupt();
    else if (!this.echoed(start)) this.draw(HOLD_MS);
    if (grab && grab.count > 1) {
      this.holdTimer = setTimeout(() => {
        press.spent = this.hand.dwell(grab);
      }, HOLD_MS);
    }
    return true;
  }

  move(at: Sample): void {
    const { press, hand } = this;
    const { stage } = hand;
    if (at.pointer !== this.pointer || !press?.grab) return;
    // After a turn or a zoom the pointer is over something else. A panel opening below changes little.
    if (stage.scene.layout.size.width !== press.tableWidth) return;
    press.strayed = Math.max(press.strayed, distance(at, press.start));
    const slipping = this.isSlip(press);
    // A hand that trembles while it holds a squeezed column is still holding it.
    const holding = press.grab.count > 1 && (press.spent || hand.isHardToRead(press.grab.pile));
    // One that slips as it says where the selected cards go has not picked up others.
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

  /** Whether a press has stayed too near its start to be on its way to another pile. */
  private isSlip({ start, strayed }: Press): boolean {
    return (
      strayed < Math.min((start.mouse ? MOUSE : FINGER).slip, this.hand.stage.scene.layout.card.width * 0.6)
    );
  }

  /** Where there are no columns to think about, holding the stock keeps drawing until it is empty. */
  private draw(repeatAfter: number): void {
    this.startAfresh();
    const drew = this.hand.play(STOCK);
    const { game, stock } = this.hand.stage.scene.view;
    if (drew && game.columns === 0 && stock > 0) {
      this.holdTimer = setTimeout(() => this.draw(REPEAT_DRAW_MS), repeatAfter);
    }
  }

  private tap({ grab, start }: Press, time: number): void {
    const { hand } = this;
    const { stage } = hand;
    const echoed = this.echoed(start);
    if (echoed && !echoed.picked) {
      echoed.touched = time;
      return;
    }
    const atTail = grab && hand.suggestedAt(grab);
    const atHead = grab && hand.suggestedOnto(grab);
    if (grab && !atTail && this.endsArrow(grab, start)) {
      this.remember(start, time, PLACING_REACH);
      return;
    }
    const { selection, scene } = stage;
    hand.gather();
    let moved = false;
    if (!grab) stage.select();
    else if (atHead) moved = hand.tap(atHead.from);
    else if (echoed && selection) moved = hand.play(selection);
    else if (!scene.spread || hand.canLift(grab)) moved = hand.tap(grab);
    else hand.find(grab);
    const placed = moved && selection && !echoed;
    if (moved || stage.selection || scene.spread !== stage.scene.spread)
      this.remember(start, time, placed ? PLACING_REACH : DOUBLE_TAP_REACH, atTail?.to ?? atHead?.from.pile);
    else this.startAfresh();
  }

  private remember(at: Sample, touched: number, reach: number, otherEnd?: PileId): void {
    this.deed = { at, reach, touched, picked: this.hand.stage.selection !== undefined, otherEnd };
  }

  private endsArrow({ pile }: Grab, start: Sample): boolean {
    const { deed } = this;
    return deed?.otherEnd === pile && start.time - deed.touched < ALONG_ARROW_MS;
  }

  /** The deed that a press comes too soon after, and too near, to be meant apart from. */
  private echoed(start: Sample): Deed | undefined {
    const { deed } = this;
    const soon = deed && start.time - deed.touched < DOUBLE_TAP_MS && start.time - deed.at.time < STUTTER_MS;
    return soon && distance(start, deed.at) < deed.reach ? deed : undefined;
  }
}
