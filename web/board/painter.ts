/** Paints one frame. */

import type { Deck } from "./art/deck.ts";
import { drawSuit, type Pen, roundedBox } from "./art/glyphs.ts";
import type { Level, Sprite } from "./frame.ts";
import type { Rect } from "./geometry.ts";
import type { Mark } from "./marks.ts";
import type { Pose } from "./motion.ts";
import type { PlacedPile, Scene } from "./scene.ts";

const REDEAL_ARROW = "M7-4A8 8 0 1 0 8 1M8-10V-4H2";

export class Painter {
  constructor(
    private readonly pen: Pen,
    private readonly deck: Deck,
  ) {}

  /** With `bare`, the table is left without its slots. */
  paint(scene: Scene, sprites: Sprite[], marks: Mark[], bare: boolean): void {
    const { pen } = this;
    const cardsAt = (level: Level): void => {
      pen.resetTransform();
      for (const sprite of sprites) if (sprite.level === level && !sprite.hidden) this.card(sprite);
      this.useTableUnits();
    };
    this.useTableUnits();
    pen.clearRect(0, 0, scene.layout.size.width + 1, scene.layout.size.height + 1);
    if (!bare) {
      for (const tray of scene.layout.trays) this.tray(tray);
      for (const pile of scene.piles) {
        const { x, y } = pile.slot;
        if (!sprites.some(({ pose, hidden }) => pose.x === x && pose.y === y && !hidden))
          this.slot(pile, scene);
      }
    }
    cardsAt("resting");
    for (const { tucked } of scene.piles) if (tucked) this.tucked(tucked.count, tucked.box);
    if (scene.spread) {
      pen.fillStyle = this.deck.palette.veil;
      pen.fillRect(0, 0, scene.layout.size.width + 1, scene.layout.size.height + 1);
      cardsAt("spread");
    }
    for (const mark of marks) this.mark(mark);
    cardsAt("air");
  }

  private useTableUnits(): void {
    this.pen.setTransform(this.deck.scale, 0, 0, this.deck.scale, 0, 0);
  }

  private card({ face, index, pose, level }: Sprite): void {
    const { deck } = this;
    if (level === "air") this.copy(deck.shadow(), { ...pose, y: pose.y + deck.card.width * 0.05 });
    this.copy(pose.turn < 0.5 ? deck.back() : deck.face(face, index), pose);
  }

  /** Works in device pixels, since whole ones keep a resting card sharp. */
  private copy(picture: HTMLCanvasElement, { x, y, angle, turn }: Pose): void {
    const { pen } = this;
    const { scale, bleed } = this.deck;
    const left = Math.round(x * scale) - bleed;
    const top = Math.round(y * scale) - bleed;
    if (angle === 0 && turn % 1 === 0) {
      pen.drawImage(picture, left, top);
      return;
    }
    pen.translate(left + picture.width / 2, top + picture.height / 2);
    pen.rotate(angle);
    pen.scale(Math.abs(Math.cos(turn * Math.PI)), 1);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    pen.resetTransform();
  }

  private tray({ x, y, width, height }: Rect): void {
    const { card, palette } = this.deck;
    const rim = card.width * (card.width < 70 ? 0.06 : 0.09);
    roundedBox(this.pen, x - rim, y - rim, width + rim * 2, height + rim * 2, card.radius + rim);
    this.pen.fillStyle = palette.slot;
    this.pen.fill();
  }

  private slot(pile: PlacedPile, { view }: Scene): void {
    const { pen } = this;
    const { card, palette } = this.deck;
    const { x, y, width, height } = pile.slot;
    const [middle, centre] = [x + width / 2, y + height / 2];
    roundedBox(pen, x + 1, y + 1, width - 2, height - 2, card.radius);
    pen.fillStyle = palette.slot;
    pen.fill();
    pen.strokeStyle = pen.fillStyle = palette.mark;
    pen.lineWidth = 1;
    pen.stroke();
    if (pile.suit) drawSuit(pen, pile.suit, middle, centre, width * 0.4);
    else if (pile.kind === "column") this.label(pile.id.slice(1), middle, centre, width * 0.3);
    else if (pile.kind === "waste")
      this.label("Waste", middle, centre, Math.max(10, width * 0.15), width - 6);
    else if (view.stock > 0) this.stock(pile.slot, view.stock);
    else if (view.redealsLeft === "0")
      this.label("Empty", middle, centre, Math.max(10, width * 0.15), width - 6);
    else {
      pen.save();
      pen.translate(middle, centre);
      pen.scale(width / 40, width / 40);
      pen.strokeStyle = palette.glow;
      pen.lineWidth = 2;
      pen.lineCap = pen.lineJoin = "round";
      pen.stroke(new Path2D(REDEAL_ARROW));
      pen.restore();
    }
  }

  private stock({ x, y, width, height }: Rect, count: number): void {
    this.pen.resetTransform();
    for (let layer = Math.min(2, Math.floor(count / 12)); layer >= 0; layer--) {
      this.copy(this.deck.back(), { x, y: y + layer * width * 0.018, angle: 0, turn: 0 });
    }
    this.useTableUnits();
    this.pen.fillStyle = this.deck.palette.paper;
    this.label(String(count), x + width / 2, y + height / 2, width * (width < 60 ? 0.36 : 0.28));
  }

  private tucked(count: number, { x, y, width, height }: Rect): void {
    const { card, palette } = this.deck;
    roundedBox(this.pen, x, y, width, height, Math.min(card.radius, width / 2, height / 2));
    for (const colour of [palette.paper, palette.slot]) {
      this.pen.fillStyle = colour;
      this.pen.fill();
    }
    this.pen.fillStyle = palette.S;
    this.label(`+${count}`, x + width / 2, y + height / 2, card.glyph * 0.75, width - 2);
  }

  private label(text: string, x: number, y: number, size: number, mostWidth?: number): void {
    this.pen.font = `600 ${size}px system-ui,sans-serif`;
    this.pen.textAlign = "center";
    this.pen.fillText(text, x, y + size * 0.36, mostWidth);
  }

  private mark({ box, style }: Mark): void {
    const { pen } = this;
    const { card, palette } = this.deck;
    const weight = Math.min(4, 1.5 + card.width / 45);
    pen.save();
    roundedBox(
      pen,
      box.x - weight / 2,
      box.y - weight / 2,
      box.width + weight,
      box.height + weight,
      card.radius + 1,
    );
    if (style === "dashed") pen.setLineDash([weight * 2.4, weight * 1.4]);
    // A dark edge keeps the outline clear of both the felt and the cards.
    pen.strokeStyle = palette.veil;
    pen.lineWidth = weight + 2;
    pen.stroke();
    pen.strokeStyle = pen.fillStyle = palette.glow;
    pen.lineWidth = weight;
    pen.stroke();
    // Tints the paper and leaves the ink as dark as it was.
    pen.globalCompositeOperation = "multiply";
    pen.globalAlpha = style === "filled" ? 0.3 : 0.1;
    pen.fill();
    pen.restore();
  }
}
