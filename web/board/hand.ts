/** What taps and picks mean, whether they come from a pointer or from keys. */

import type { BoardHost } from "./host.ts";
import { cardsOf, destinationsOf, type Grab, pileIn } from "./scene.ts";
import type { Stage } from "./stage.ts";

export interface HandOptions {
  runs: boolean;
  tapToSelect: boolean;
}

export const STOCK: Grab = { pile: "s", count: 1 };

export class Hand {
  constructor(
    readonly stage: Stage,
    readonly host: BoardHost,
    public options: HandOptions,
  ) {}

  topOf(pile: string): Grab {
    return { pile, count: Math.min(1, pileIn(this.stage.scene, pile)?.cards.length ?? 0) };
  }

  canLift(grab: Grab): boolean {
    return destinationsOf(this.stage.scene, grab) !== undefined && (this.options.runs || grab.count === 1);
  }

  /** A tap, with the meaning that the player's settings give it. Returns whether it made a move. */
  tap(grab: Grab): boolean {
    return this.options.tapToSelect || this.stage.selection ? this.pick(grab) : this.play(grab);
  }

  /** Plays cards to their best place. */
  play(grab: Grab): boolean {
    if (grab.pile === "s") return this.host.tap(STOCK);
    if (this.canLift(grab)) return this.host.tap(grab);
    this.explain(grab);
    return false;
  }

  /** Picks cards up, or puts down those that are held. */
  pick(grab: Grab): boolean {
    const { stage, host } = this;
    const held = stage.selection;
    stage.select();
    if (grab.pile === "s") return host.tap(STOCK);
    const ontoWaste = grab.pile === "w";
    if (held && held.pile !== grab.pile && !ontoWaste) return host.carry(held, grab.pile);
    if (held?.pile === grab.pile && (held.count === grab.count || grab.count === 0))
      host.remark({ code: "putBack" });
    else if (this.canLift(grab)) {
      stage.select(grab);
      host.remark({ code: "pickedUp", faces: cardsOf(stage.scene, grab).map(({ face }) => face) });
    } else this.explain(grab);
    return false;
  }

  /** Spreads a pile if it holds cards that are hard to see. Returns whether it did. */
  look(pileId: string): boolean {
    const pile = pileIn(this.stage.scene, pileId);
    if (!pile || !(pile.crowded || (pile.kind === "waste" && pile.cards.length > 1))) return false;
    this.spread(pileId);
    return true;
  }

  spread(pile: string): void {
    this.stage.spread(pile);
    this.host.remark({ code: "spread", pile });
  }

  /** Puts a spread pile back in its place. */
  gather(): void {
    if (this.stage.scene.spread) this.host.remark({ code: "gathered" });
    this.stage.spread();
  }

  /** Answers a touch on cards that cannot be lifted. */
  private explain(grab: Grab): void {
    if (grab.count === 0 || this.look(grab.pile)) return;
    if (destinationsOf(this.stage.scene, grab)) this.host.remark({ code: "runsOff" });
    // The core refuses this, and says why.
    else this.host.tap(grab);
  }
}
