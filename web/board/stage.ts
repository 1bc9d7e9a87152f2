/** What the table shows now: the scene, the cards in hand and in flight, and the marks. It knows no element. */

import type { Grab, PileId, PileView, Shift, View } from "../engine/types.ts";
import { type Frame, heldSprites, type Sprite, tableSprites } from "./frame.ts";
import type { Size } from "./geometry.ts";
import type { BoardOptions } from "./host.ts";
import { layOut } from "./layout.ts";
import { marksFor, type Suggestion } from "./marks.ts";
import {
  type Departures,
  dealDepartures,
  type Flight,
  moveDepartures,
  PACES,
  planFlights,
  stillFlying,
} from "./motion.ts";
import { rosette, rosetteFlights } from "./rosette.ts";
import { buildScene, cardsOf, type Lift, type Scene } from "./scene.ts";

const FRAME_MS = 17;

/** Where a stage is shown. */
export interface Screen {
  /** Whether the player's system asks for no motion. */
  readonly still: boolean;
  measure(): Size;
  /** Asks for a frame to be drawn. */
  invalidate(): void;
}

export class Stage {
  scene: Scene;
  lift: Lift | undefined;
  selection: Grab | undefined;
  suggestion: Suggestion | undefined;
  /** The ids of the cards that are picked out. */
  lit: number[] | undefined;
  private numbered = false;
  private flights: Flight[] = [];
  /** The cards that are not being dragged. They are placed once, so that each frame of a drag is cheap. */
  private underHand: Sprite[] = [];
  private celebration: "due" | "showing" | undefined;
  /** The size of the part of the table, from its top left corner, that the celebration may use. */
  private celebrationRoom = (): Size => this.scene.layout.size;
  /** When the flights were planned, until their first frame is drawn. */
  private plannedAt: number | undefined;

  /** `onScene` is called whenever the piles move or change. */
  constructor(
    private readonly screen: Screen,
    view: View,
    public options: BoardOptions,
    private readonly onScene: (scene: Scene) => void,
  ) {
    this.scene = this.place(view);
  }

  /** Shows another game. A deal with no move made is dealt out. */
  open(view: View): void {
    this.rest(view);
    if (view.cursor === 0 && !view.deal.fromPosition) this.fly([], dealDepartures(this.scene));
  }

  /** Moves on to another view of the same game. */
  show(view: View, shifts: Shift[]): void {
    const before = this.sprites();
    this.rest(view);
    this.fly(before, moveDepartures(shifts));
  }

  /** Lays the table out again, in the current size. Cards in hand go back. */
  refit(options = this.options): void {
    this.options = options;
    this.lift = undefined;
    this.flights = [];
    this.scene = this.place(this.scene.view, this.scene.spread);
  }

  /** Spreads a pile out to be read, or with none gathers it again. */
  spread(pile?: PileId): void {
    if (pile !== this.scene.spread) this.rearrange(pile);
  }

  hold(lift: Lift): void {
    if (!this.lift) {
      this.flights = [];
      this.underHand = tableSprites(this.scene, [], 0, lift);
    }
    this.lift = lift;
    this.selection = undefined;
    this.screen.invalidate();
  }

  /** Lets dragged cards glide back. */
  release(): void {
    if (!this.lift) return;
    const before = this.sprites();
    const held = cardsOf(this.scene, this.lift);
    this.lift = undefined;
    this.fly(before, new Map(held.map(({ id }) => [id, 0])));
  }

  select(grab?: Grab): void {
    this.selection = grab;
    this.screen.invalidate();
  }

  suggest(suggestion?: Suggestion): void {
    this.suggestion = suggestion;
    this.screen.invalidate();
  }

  /** Dims all cards but these, or with none lights them all again. */
  light(ids?: number[]): void {
    if (ids === this.lit) return;
    this.lit = ids;
    this.rearrange(this.scene.spread);
  }

  /** Keeps the columns' numbers in sight. They show anyway with a suggestion or lit cards. */
  number(numbered: boolean): void {
    this.numbered = numbered;
    this.screen.invalidate();
  }

  /** Starts once the last card has landed. `room` measures the part of the table that nothing covers. */
  celebrate(room: () => Size): void {
    this.celebrationRoom = room;
    if (this.pace > 0) this.celebration = "due";
  }

  /** Ends a long animation at once, so that what the player touches is what they see. */
  interrupt(): void {
    if (!this.flights.some(({ start }) => start > performance.now())) return;
    this.flights = [];
    this.screen.invalidate();
  }

  /** Moves the animation on, and says what to paint. */
  nextFrame(): Frame {
    const { scene, lit, suggestion } = this;
    this.advanceFlights(performance.now());
    if (this.celebration === "due" && this.flights.length === 0) {
      const ring = rosette(scene, this.celebrationRoom());
      this.flights = rosetteFlights(this.sprites(), ring, performance.now());
      this.celebration = "showing";
    }
    return {
      ...marksFor(scene, this.lift, this.selection, suggestion),
      scene,
      sprites: this.sprites(),
      lit,
      numbered: this.numbered || Boolean(suggestion ?? lit),
      bare: this.celebration === "showing",
      moving: this.flights.length > 0,
    };
  }

  private rest(view: View): void {
    this.lift = this.selection = this.suggestion = this.lit = this.celebration = undefined;
    this.flights = [];
    this.scene = this.place(view);
    this.screen.invalidate();
  }

  /** Slides the same cards to new places. */
  private rearrange(spread?: PileId): void {
    const before = this.sprites();
    this.lift = undefined;
    this.scene = this.place(this.scene.view, spread);
    this.fly(before, new Map());
  }

  private place(view: View, spread?: PileId): Scene {
    const lengthsOf = (kind: PileView["kind"]): number[] =>
      view.piles.filter((pile) => pile.kind === kind).map(({ cards }) => cards.length);
    const lengths = { waste: Math.max(...lengthsOf("waste")), column: Math.max(1, ...lengthsOf("column")) };
    // Measured now, since a panel may just have come or gone, and a later refit would cut the flights short.
    const size = this.screen.measure();
    const layout = layOut(size, view.game.columns, lengthsOf("foundation").length, this.options, lengths);
    const scene = buildScene(view, layout, spread, this.lit);
    this.onScene(scene);
    return scene;
  }

  private fly(before: Sprite[], departures: Departures): void {
    this.plannedAt = performance.now();
    if (this.pace > 0) this.flights = planFlights(before, this.scene, departures, this.plannedAt, this.pace);
    this.screen.invalidate();
  }

  /** A first frame that comes late must not swallow the start of the animation. */
  private advanceFlights(now: number): void {
    const late = Math.max(0, now - (this.plannedAt ?? now) - FRAME_MS);
    for (const flight of this.flights) flight.start += late;
    this.plannedAt = undefined;
    this.flights = stillFlying(this.flights, now);
  }

  private sprites(): Sprite[] {
    if (this.lift) return this.underHand.concat(heldSprites(this.scene, this.lift));
    const scene = this.celebration === "showing" ? rosette(this.scene, this.celebrationRoom()) : this.scene;
    return tableSprites(scene, this.flights, performance.now());
  }

  private get pace(): number {
    return this.screen.still ? 0 : PACES[this.options.speed];
  }
}
