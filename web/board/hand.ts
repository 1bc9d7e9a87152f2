/** What taps and picks mean, whether they come from a pointer or from keys. */

import type { Grab, PileId } from "../engine/types.ts";
import type { BoardHost } from "./host.ts";
import type { Suggestion } from "./marks.ts";
import { cardsOf, destinationsOf, pileIn } from "./scene.ts";
import type { Stage } from "./stage.ts";

export const STOCK: Grab = { pile: "s", count: 1 };

export class Hand {
  constructor(
    readonly stage: Stage,
    readonly host: BoardHost,
  ) {}

  topOf(pile: PileId): Grab {
    return { pile, count: Math.min(1, pileIn(this.stage.scene, pile)?.cards.length ?? 0) };
  }

  canLift(grab: Grab): boolean {
    return (
      destinationsOf(this.stage.scene, grab) !== undefined && (this.stage.options.runs || grab.count === 1)
    );
  }

  /** The suggested step, if a tap on these cards would play it. */
  suggestedAt(grab: Grab): Suggestion | undefined {
    const { selection, suggestion } = this.stage;
    const marked = selection ? undefined : suggestion?.from;
    return grab.pile === marked?.pile && grab.count > 0 && grab.count <= marked.count
      ? suggestion
      : undefined;
  }

  /** The suggested step, if this is the card or the empty place that is outlined as its target. */
  suggestedOnto({ pile, count }: Grab): Suggestion | undefined {
    const { selection, suggestion, scene } = this.stage;
    const isTarget = pile === suggestion?.to && count === this.topOf(pile).count;
    return isTarget && !selection && !scene.spread ? suggestion : undefined;
  }

  /** A tap, with the meaning that the player's settings give it. Returns whether it made a move. */
  tap(grab: Grab): boolean {
    const suggested = this.suggestedAt(grab);
    if (suggested) return this.host.tap(suggested.from);
    return this.stage.options.tapToSelect || this.stage.selection ? this.pick(grab) : this.play(grab);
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

  isHardToRead(pileId: PileId): boolean {
    const pile = pileIn(this.stage.scene, pileId);
    return pile !== undefined && (pile.crowded || (pile.kind === "waste" && pile.cards.length > 1));
  }

  spreadsOnTap(grab: Grab): boolean {
    return grab.count > 1 && this.isHardToRead(grab.pile) && !this.canLift(grab);
  }

  /** A long press on a buried card. Returns whether it did anything. If not, letting go is still a tap. */
  hold(grab: Grab): boolean {
    const { scene, selection } = this.stage;
    if (scene.spread || !this.isHardToRead(grab.pile)) return !selection && this.find(grab);
    this.spread(grab.pile);
    return true;
  }

  /** Lights the first card of a grab, its twin and the cards that it could go on. Returns whether it has any. */
  find(grab: Grab): boolean {
    const [card] = cardsOf(this.stage.scene, grab);
    if (!card) return false;
    const { twin, twinPile, bases } = this.host.twinAndBases(card.id);
    if (!twinPile) return false;
    this.stage.light([card.id, twin ?? card.id, ...bases]);
    this.host.remark({ code: "found", card: card.face, pile: twinPile, bases: bases.length });
    return true;
  }

  spread(pile: PileId): void {
    this.stage.spread(pile);
    this.host.remark({ code: "spread", pile });
  }

  /** Puts a spread pile back in its place, and stops dimming cards. */
  gather(): void {
    if (this.stage.scene.spread || this.stage.lit) this.host.remark({ code: "gathered" });
    this.stage.light();
    this.stage.spread();
  }

  /** Answers a touch on cards that cannot be lifted. */
  private explain(grab: Grab): void {
    if (grab.count === 0) return;
    if (this.spreadsOnTap(grab)) this.spread(grab.pile);
    else if (destinationsOf(this.stage.scene, grab)) this.host.remark({ code: "runsOff" });
    // The host will refuse the tap, with the reason from the rules.
    else if (grab.count === 1 || !this.find(grab)) this.host.tap(grab);
  }
}
