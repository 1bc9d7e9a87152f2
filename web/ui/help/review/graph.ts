/** The chance of winning through a game. It is also the slider that moves the table. */

import type { Analysis, Bounds, Mistake } from "../../../engine/solver.ts";
import { div, paragraph, styled } from "../../parts/blocks.ts";
import { openDialog } from "../../parts/dialog.ts";
import { button, el, fill } from "../../parts/dom.ts";
import { icon, svg } from "../../parts/icons.ts";
import { t } from "../../words/catalogue.ts";
import { percent } from "../../words/sentences.ts";

/** A touch this near a mistake's badge goes to the mistake. */
const SNAP_PX = 18;
/** The least distance from one badge's middle to the next one's. */
const BADGE_PITCH_REM = 1.3;
/** The text equivalent gives the chance at this many even steps after the deal. */
const SAMPLES = 8;
const INFO = "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m9-1v5.5m0-9v.01";

export class Graph {
  private readonly area = svg("path", { class: "area" });
  private readonly curve = svg("path", { class: "curve" });
  private readonly drops = svg("path", { class: "drops" });
  private readonly badges = el("div", { "aria-hidden": "true" });
  private readonly turns = el("div", { "aria-hidden": "true" });
  private readonly bands = div("bands");
  private readonly cursor = div("cursor");
  private readonly reading = el("b");
  private readonly description = el("p", { class: "description" });
  private readonly slider: HTMLInputElement;
  private review: Analysis | undefined;

  readonly element: HTMLElement;

  constructor(
    private readonly moves: number,
    private readonly seek: (moves: number) => void,
    private readonly choose: (mistake: Mistake) => void,
  ) {
    this.slider = el("input", { type: "range", max: `${moves}`, "aria-label": t("graph.slider") });
    this.slider.addEventListener("input", () => seek(this.slider.valueAsNumber));
    const frame = { viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none", "aria-hidden": "true" };
    const even = svg("path", { class: "even", d: `M0 50H${moves}` });
    const picture = svg("svg", frame, even, this.area, this.curve, this.drops);
    const plot = div("plot", picture, this.bands, this.cursor, this.turns, this.badges, this.slider);
    this.element = div("graph", div("caption", explainer(), this.reading), plot, this.description);
    this.followPointer(plot);
  }

  focus(): void {
    this.slider.focus();
  }

  /** Draws as much as is known. */
  draw(review: Analysis | undefined, hindsight: Bounds | undefined): void {
    const { chances = [], mistakes = [], turningDraws = [], done = false } = review ?? {};
    const points = chances.map((chance, move) => `${move} ${height(chance)}`).join("L");
    const marked = done ? mistakes : [];
    const drop = ({ move, cost }: Mistake): string =>
      `M${move - 1} ${height(chances[move - 1] ?? 0)}l1 ${cost * 100}`;
    this.review = review;
    this.curve.setAttribute("d", points && `M${points}`);
    this.area.setAttribute("d", points && `M0 100L${points}V100Z`);
    this.drops.setAttribute("d", marked.map(drop).join(""));
    fill(this.turns, ...turningDraws.map((move) => this.turn(move)));
    fill(this.badges, ...marked.map((mistake, rank) => this.badge(mistake, rank, marked)));
    this.drawBands(hindsight);
    this.description.textContent = done ? this.describe(chances) : "";
  }

  /** Puts the cursor after this many moves. */
  point(move: number): void {
    const chance = this.review?.chances[move];
    const reading =
      chance === undefined
        ? t("graph.move", { move })
        : t("graph.reading", { move, chance: percent(chance) });
    this.place(this.cursor, move);
    this.reading.textContent = reading;
    this.slider.valueAsNumber = move;
    this.slider.setAttribute("aria-valuetext", reading);
  }

  /** At any width it keeps clear of the badges before it, and leaves room on the plot for those after it. */
  private badge({ move }: Mistake, rank: number, all: Mistake[]): HTMLElement {
    const soFar = all
      .map((each) => each.move)
      .filter((other) => other <= move)
      .sort((a, b) => b - a);
    const least = soFar.map((other, back) => `${this.across(other - 1)} + ${back * BADGE_PITCH_REM}rem`);
    const badge = el("span", { class: "badge" }, `${rank + 1}`);
    badge.style.left = `min(max(${least.join()}), 100% - ${(all.length - soFar.length) * BADGE_PITCH_REM}rem)`;
    return this.place(badge, move - 1);
  }

  private turn(move: number): HTMLElement {
    const kind = (this.review?.changes[move - 1]?.luck ?? 0) > 0;
    return this.place(el("span", { class: "turn" }, kind ? "+" : "−"), move);
  }

  private place(element: HTMLElement, move: number): HTMLElement {
    const down = height(this.review?.chances[move] ?? 0);
    return styled(element, { "--across": this.across(move), "--down": `${down}%` });
  }

  private across(moves: number): string {
    return `${(100 * moves) / this.moves}%`;
  }

  private drawBands(hindsight: Bounds | undefined): void {
    const band = (name: string, moves: number): HTMLElement =>
      styled(el("span", { class: name }), { width: this.across(moves) });
    const { lastWinnable, firstLost } = hindsight ?? {};
    this.bands.hidden = !hindsight;
    fill(
      this.bands,
      lastWinnable !== undefined && band("winnable", lastWinnable),
      firstLost !== undefined && band("lost", this.moves - firstLost),
    );
  }

  private describe(chances: number[]): string {
    const samples = Array.from({ length: SAMPLES + 1 }, (_, index) =>
      Math.round((index * this.moves) / SAMPLES),
    );
    const read = (move: number): string => t("graph.sample", { move, chance: percent(chances[move] ?? 0) });
    return [...new Set(samples)].map(read).join(" ");
  }

  /** A range input would do, but on iOS it moves only when its thumb is dragged. */
  private followPointer(plot: HTMLElement): void {
    let pressedAt: number | undefined;
    const moveAt = (x: number): number => {
      const { left, width } = plot.getBoundingClientRect();
      return Math.round(((x - left) / width) * this.moves);
    };
    plot.addEventListener("pointerdown", ({ clientX, pointerId }) => {
      const distances = [...this.badges.children].map((badge) => {
        const { left, width } = badge.getBoundingClientRect();
        return Math.abs(left + width / 2 - clientX);
      });
      const near = this.review?.mistakes[distances.indexOf(Math.min(SNAP_PX, ...distances))];
      plot.setPointerCapture(pointerId);
      pressedAt = near && clientX;
      if (near) this.choose(near);
      else this.seek(moveAt(clientX));
    });
    plot.addEventListener("pointermove", ({ clientX, pointerId }) => {
      const trembles = pressedAt !== undefined && Math.abs(clientX - pressedAt) < SNAP_PX;
      if (trembles || !plot.hasPointerCapture(pointerId)) return;
      pressedAt = undefined;
      this.seek(moveAt(clientX));
    });
  }
}

/** The graph's name, which opens the note that most screens have no room for. */
function explainer(): HTMLElement {
  const title = t("graph.explain");
  const open = (): void => void openDialog(title, paragraph(t("review.note")));
  const name = [el("span", {}, t("graph.name")), icon(INFO)];
  return button(name, open, { "aria-label": title, "aria-haspopup": "dialog" });
}

/** Down from the top, in hundredths of the plot. */
function height(chance: number): number {
  return Math.round(1000 - chance * 1000) / 10;
}
