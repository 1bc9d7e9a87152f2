/** What is on the canvas now. It draws a frame when something changes, and none while idle. */

import type { Shift, View } from "#wasm/table";
import { loadCourts } from "./art/courts.ts";
import { Deck } from "./art/deck.ts";
import { readPalette } from "./art/palette.ts";
import { type Lift, type Sprite, sprites } from "./frame.ts";
import { layOut } from "./layout.ts";
import { marksFor, type Suggestion } from "./marks.ts";
import {
  type Departures,
  dealDepartures,
  type Flight,
  moveDepartures,
  planFlights,
  stillFlying,
} from "./motion.ts";
import { Painter } from "./painter.ts";
import { rosette, rosetteFlights } from "./rosette.ts";
import { buildScene, cardsOf, type Grab, type Scene } from "./scene.ts";
import { Surface } from "./surface.ts";

const FRAME_MS = 17;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  scene: Scene;
  lift: Lift | undefined;
  selection: Grab | undefined;
  private suggestion: Suggestion | undefined;
  private flights: Flight[] = [];
  private celebration: "due" | "showing" | undefined;
  private readonly surface: Surface;
  private deck: Deck | undefined;
  private courtsAsked = false;
  private frame = 0;
  /** When the flights were planned, until their first frame is drawn. */
  private plannedAt: number | undefined;

  /** `onScene` is called whenever the piles move or change. */
  constructor(
    canvas: HTMLCanvasElement,
    view: View,
    private leftHanded: boolean,
    private readonly onScene: (scene: Scene) => void,
  ) {
    this.surface = new Surface(canvas, () => this.restyle(this.leftHanded));
    this.scene = this.place(view);
  }

  /** Shows another game. One with no move made is dealt out. */
  open(view: View): void {
    this.rest(view);
    if (view.cursor === 0) this.fly([], dealDepartures(this.scene));
  }

  /** Moves on to another view of the same game. */
  show(view: View, shifts: Shift[]): void {
    const before = this.sprites();
    this.rest(view);
    this.fly(before, moveDepartures(shifts));
  }

  /** Lays the table out again, in the current size and colours. Cards in hand go back. */
  restyle(leftHanded: boolean): void {
    this.leftHanded = leftHanded;
    this.lift = undefined;
    this.flights = [];
    this.scene = this.place(this.scene.view, this.scene.spread);
    this.dropDeck();
    // A resized canvas is blank, so waiting for the next frame would flicker.
    this.draw();
  }

  /** Spreads a pile out to be read, or with none gathers it again. */
  spread(pile?: string): void {
    if (pile === this.scene.spread) return;
    const before = this.sprites();
    this.scene = this.place(this.scene.view, pile);
    this.fly(before, new Map());
  }

  hold(lift: Lift): void {
    if (!this.lift) this.flights = [];
    this.lift = lift;
    this.selection = undefined;
    this.invalidate();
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
    this.invalidate();
  }

  suggest(suggestion?: Suggestion): void {
    this.suggestion = suggestion;
    this.invalidate();
  }

  /** Starts the celebration once the last card has landed. */
  celebrate(): void {
    if (!reducedMotion.matches) this.celebration = "due";
  }

  /** Ends a long animation at once, so that what the player touches is what they see. */
  interrupt(): void {
    if (!this.flights.some(({ start }) => start > performance.now())) return;
    this.flights = [];
    this.invalidate();
  }

  private rest(view: View): void {
    this.lift = this.selection = this.suggestion = this.celebration = undefined;
    this.flights = [];
    // A panel may just have come or gone. Finding that out later would cut the flights short.
    const resized = this.surface.fit();
    if (resized || view.game.columns !== this.scene.view.game.columns) this.dropDeck();
    this.scene = this.place(view);
    this.invalidate();
  }

  private place(view: View, spread?: string): Scene {
    const foundations = view.piles.filter((pile) => pile.kind === "foundation").length;
    const layout = layOut(this.surface.size, view.game.columns, foundations, this.leftHanded);
    const scene = buildScene(view, layout, spread);
    this.onScene(scene);
    return scene;
  }

  private fly(before: Sprite[], departures: Departures): void {
    this.plannedAt = performance.now();
    if (!reducedMotion.matches) this.flights = planFlights(before, this.scene, departures, this.plannedAt);
    this.invalidate();
  }

  /** A first frame that comes late must not swallow the start of the animation. */
  private advanceFlights(now: number): void {
    const late = Math.max(0, now - (this.plannedAt ?? now) - FRAME_MS);
    for (const flight of this.flights) flight.start += late;
    this.plannedAt = undefined;
    this.flights = stillFlying(this.flights, now);
  }

  private sprites(): Sprite[] {
    const scene = this.celebration === "showing" ? rosette(this.scene) : this.scene;
    return sprites(scene, this.flights, this.lift, performance.now());
  }

  private dropDeck(): void {
    this.deck?.release();
    this.deck = undefined;
    this.invalidate();
  }

  private invalidate(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    const { scene, surface } = this;
    this.advanceFlights(performance.now());
    if (this.celebration === "due" && this.flights.length === 0) {
      this.flights = rosetteFlights(this.sprites(), rosette(scene), performance.now());
      this.celebration = "showing";
    }
    const pen = surface.canvas.getContext("2d");
    if (!pen) return;
    this.deck ??= new Deck(scene.layout.card, surface.scale, readPalette(surface.canvas));
    const marks = marksFor(scene, this.lift, this.selection, this.suggestion);
    new Painter(pen, this.deck).paint(scene, this.sprites(), marks, this.celebration === "showing");
    if (this.flights.length > 0) this.invalidate();
    if (!this.courtsAsked && scene.layout.card.large) {
      this.courtsAsked = true;
      void loadCourts().then(() => this.dropDeck());
    }
  }
}
