/** Paints one frame. */

import { medallionRadius } from "./art/back.ts";
import { type Deck, SHADE } from "./art/deck.ts";
import { drawRank, drawSuit, type Pen, roundedBox } from "./art/glyphs.ts";
import type { Frame, Level, Sprite } from "./frame.ts";
import { centreOf, clamp, distance, grown, overlap, type Point, type Rect, type Size } from "./geometry.ts";
import { numberLane } from "./layout.ts";
import type { Arrow, Mark } from "./marks.ts";
import type { Pose } from "./motion.ts";
import { overhang } from "./repaint.ts";
import type { PlacedPile, Scene } from "./scene.ts";

const REDEAL_ARROW = "M7-4A8 8 0 1 0 8 1M8-10V-4H2";

export class Painter {
  /** With a `part`, the rest of the canvas is left as it is. */
  constructor(
    private readonly pen: Pen,
    private readonly deck: Deck,
    private readonly part?: Rect,
  ) {}

  paint(frame: Frame): void {
    const { pen, part } = this;
    pen.save();
    if (part) {
      // Whole pixels, or the edge would show as a seam.
      const pixels = (length: number): number => Math.round(length * this.deck.scale);
      pen.beginPath();
      pen.rect(pixels(part.x), pixels(part.y), pixels(part.width), pixels(part.height));
      pen.clip();
    }
    this.table(frame);
    pen.restore();
  }

  private table({ scene, sprites, marks, arrow, tone, lit, numbered, bare }: Frame): void {
    const { pen } = this;
    const { card, palette } = this.deck;
    const reach = this.part && grown(this.part, overhang(card.width));
    const shows = ({ x, y }: Point, { width, height }: Size = card): boolean =>
      !reach || overlap({ x, y, width, height }, reach) > 0;
    const showing = sprites.filter(({ pose, hidden }) => !hidden && shows(pose));
    const cardsAt = (level: Level): void => {
      pen.resetTransform();
      for (const sprite of showing) if (sprite.level === level) this.card(sprite, lit);
      this.useTableUnits();
    };
    this.useTableUnits();
    pen.clearRect(0, 0, scene.layout.size.width + 1, scene.layout.size.height + 1);
    if (!bare) {
      this.tray(scene.layout.tray);
      for (const pile of scene.piles) {
        const { x, y } = pile.slot;
        if (shows(pile.slot) && !showing.some(({ pose }) => pose.x === x && pose.y === y))
          this.slot(pile, scene);
        if (pile.kind === "column" && (numbered || pile.cards.length === 0)) this.number(pile);
      }
    }
    cardsAt("resting");
    for (const { tucked } of scene.piles) if (tucked) this.tucked(tucked.count, tucked.box, Boolean(lit));
    if (scene.spread) {
      pen.fillStyle = palette.veil;
      pen.fillRect(0, 0, scene.layout.size.width + 1, scene.layout.size.height + 1);
      cardsAt("spread");
    }
    const colour = tone ? palette.wrong : palette.glow;
    for (const mark of marks) if (shows(mark.box, mark.box)) this.mark(mark, colour);
    if (arrow) this.arrow(arrow, colour);
    cardsAt("air");
  }

  private useTableUnits(): void {
    this.pen.setTransform(this.deck.scale, 0, 0, this.deck.scale, 0, 0);
  }

  private card({ id, face, index, pose, level }: Sprite, lit: Frame["lit"]): void {
    const { deck } = this;
    if (level === "air") this.copy(deck.shadow(), { ...pose, y: pose.y + deck.card.width * 0.05 });
    this.copy(pose.turn < 0.5 ? deck.back() : deck.face(face, index), pose);
    if (lit && !lit.includes(id)) this.copy(deck.shade(), pose);
  }

  /** Rounds to whole device pixels, which keeps a resting card sharp. */
  private copy(picture: HTMLCanvasElement, { x, y, angle, turn }: Pose): void {
    const { pen } = this;
    const { scale, bleed } = this.deck;
    // Just after a resize the picture may be an old one of another size, which is slow to smooth.
    const { width, height } = this.deck.size;
    pen.imageSmoothingEnabled = picture.width === width && picture.height === height;
    const left = Math.round(x * scale) - bleed;
    const top = Math.round(y * scale) - bleed;
    if (angle === 0 && turn % 1 === 0) {
      pen.drawImage(picture, left, top, width, height);
      return;
    }
    pen.translate(left + width / 2, top + height / 2);
    pen.rotate(angle);
    pen.scale(Math.abs(Math.cos(turn * Math.PI)), 1);
    pen.drawImage(picture, -width / 2, -height / 2, width, height);
    pen.resetTransform();
  }

  private tray(box: Rect): void {
    const { card, palette } = this.deck;
    const rim = card.width * (card.width < 70 ? 0.06 : 0.07);
    roundedBox(this.pen, grown(box, rim), card.radius + rim);
    this.pen.fillStyle = palette.slot;
    this.pen.fill();
  }

  private slot(pile: PlacedPile, { view }: Scene): void {
    const { pen } = this;
    const { card, palette } = this.deck;
    const { width } = pile.slot;
    const { x, y } = centreOf(pile.slot);
    roundedBox(pen, grown(pile.slot, -1), card.radius);
    pen.fillStyle = palette.slot;
    pen.fill();
    pen.strokeStyle = pen.fillStyle = palette.mark;
    pen.lineWidth = 1;
    pen.stroke();
    if (pile.suit) {
      drawRank(pen, "A", x, y - width * 0.22, width * 0.32, width);
      drawSuit(pen, pile.suit, x, y + width * 0.22, width * 0.36);
    }
    if (pile.kind !== "stock") return;
    if (view.stock > 0) this.stock(pile.slot, view.stock);
    else if (view.redealsLeft === "0") this.label("×", { x, y }, width * 0.5);
    else {
      pen.save();
      pen.translate(x, y);
      pen.scale(width / 40, width / 40);
      pen.strokeStyle = palette.glow;
      pen.lineWidth = 2;
      pen.lineCap = pen.lineJoin = "round";
      pen.stroke(new Path2D(REDEAL_ARROW));
      pen.restore();
    }
  }

  /** A column's number stands above it, where no card ever lies, so that it is not read as a rank. */
  private number({ id, slot }: PlacedPile): void {
    const lane = numberLane(this.deck.card);
    this.pen.fillStyle = this.deck.palette.paper;
    this.label(id.slice(1), { x: slot.x + slot.width / 2, y: slot.y - lane * 0.55 }, lane * 0.72);
  }

  private stock(slot: Rect, count: number): void {
    const { x, y, width } = slot;
    this.pen.resetTransform();
    for (let layer = Math.min(2, Math.floor(count / 12)); layer >= 0; layer--) {
      this.copy(this.deck.back(), { x, y: y + layer * width * 0.018, angle: 0, turn: 0 });
    }
    this.useTableUnits();
    this.pen.fillStyle = this.deck.palette.paper;
    const radius = medallionRadius(width);
    this.label(String(count), centreOf(slot), radius * (count > 99 ? 0.9 : 1.15), radius * 1.7);
  }

  private tucked(count: number, box: Rect, dimmed: boolean): void {
    const { card, palette } = this.deck;
    roundedBox(this.pen, box, clamp(Math.min(box.width, box.height) / 2, 0, card.radius));
    for (const colour of [palette.paper, palette.slot]) {
      this.pen.fillStyle = colour;
      this.pen.fill();
    }
    this.pen.fillStyle = palette.S;
    this.label(`+${count}`, centreOf(box), card.edge.glyph * 0.8, box.width - 2);
    if (!dimmed) return;
    this.pen.fillStyle = palette.veil;
    this.pen.globalAlpha = SHADE;
    this.pen.fill();
    this.pen.globalAlpha = 1;
  }

  private label(text: string, { x, y }: Point, size: number, mostWidth?: number): void {
    this.pen.font = `600 ${size}px system-ui,sans-serif`;
    this.pen.textAlign = "center";
    this.pen.fillText(text, x, y + size * 0.36, mostWidth);
  }

  private mark({ box, style }: Mark, colour: string): void {
    const { pen } = this;
    const { card, palette } = this.deck;
    const weight = Math.min(4, 1.5 + card.width / 45);
    pen.save();
    roundedBox(pen, grown(box, weight / 2), card.radius + 1);
    if (style === "dashed") pen.setLineDash([weight * 2.4, weight * 1.4]);
    // A dark edge keeps the outline clear of both the felt and the cards.
    pen.strokeStyle = palette.veil;
    pen.lineWidth = weight + 2;
    pen.stroke();
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = weight;
    pen.stroke();
    // Tints the paper and leaves the ink as dark as it was.
    pen.globalCompositeOperation = "multiply";
    pen.globalAlpha = style === "filled" ? 0.3 : 0.1;
    pen.fill();
    pen.restore();
  }

  /** Drawn as with a highlighter, so that the ranks which it crosses stay as dark as they were. */
  private arrow({ from, bend, to }: Arrow, colour: string): void {
    const { pen } = this;
    const weight = 3 + this.deck.card.width * 0.07;
    pen.save();
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.translate(bend.x, bend.y);
    pen.rotate(Math.atan2(to.y - bend.y, to.x - bend.x));
    const head = weight * 2.8;
    const neck = distance(bend, to) - head;
    pen.quadraticCurveTo(0, 0, neck, 0);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = weight;
    pen.lineCap = "round";
    // The cards show through the shaft. The head is solid and edged, or pips and courts would swallow it.
    pen.globalCompositeOperation = "multiply";
    pen.stroke();
    pen.globalCompositeOperation = "source-over";
    pen.translate(neck, 0);
    pen.beginPath();
    pen.moveTo(-weight / 2, -weight * 1.7);
    pen.lineTo(head, 0);
    pen.lineTo(-weight / 2, weight * 1.7);
    pen.closePath();
    pen.strokeStyle = this.deck.palette.veil;
    pen.lineWidth = 2;
    pen.stroke();
    pen.fill();
    pen.restore();
  }
}
