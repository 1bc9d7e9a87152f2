/**
 * Keeps the pictures that have been drawn. Drawing a whole table's again takes too long for one frame,
 * so after a change of size or colour the old ones stand in until their turn comes.
 */

const DRAWING_MS_A_FRAME = 6;

export class Pictures {
  private readonly current = new Map<string, [subject: string, canvas: HTMLCanvasElement]>();
  private readonly standIns = new Map<string, HTMLCanvasElement>();
  private deadline = Number.POSITIVE_INFINITY;
  private stoodIn = false;

  /** Runs a frame's painting. Returns whether any picture stood in, so that another frame is needed. */
  frame(paint: () => void): boolean {
    this.deadline = performance.now() + DRAWING_MS_A_FRAME;
    this.stoodIn = false;
    paint();
    if (!this.stoodIn) this.dropStandIns();
    return this.stoodIn;
  }

  /** Any old picture of the `subject` may stand in, whatever its `variant`. */
  get(subject: string, variant: string, draw: (canvas: HTMLCanvasElement) => void): HTMLCanvasElement {
    const kept = this.current.get(subject + variant);
    if (kept) return kept[1];
    const standIn = this.standIns.get(subject);
    if (standIn && performance.now() > this.deadline) {
      this.stoodIn = true;
      return standIn;
    }
    const canvas = standIn ?? document.createElement("canvas");
    this.standIns.delete(subject);
    this.current.set(subject + variant, [subject, canvas]);
    draw(canvas);
    return canvas;
  }

  /** Makes stand-ins of all the pictures. */
  outdate(): void {
    for (const [subject, canvas] of this.current.values()) {
      empty(this.standIns.get(subject));
      this.standIns.set(subject, canvas);
    }
    this.current.clear();
  }

  release(): void {
    this.outdate();
    this.dropStandIns();
  }

  private dropStandIns(): void {
    this.standIns.forEach(empty);
    this.standIns.clear();
  }
}

/** Safari counts a canvas against its memory limit until it is emptied. */
export function empty(canvas?: HTMLCanvasElement): void {
  if (canvas) canvas.width = 0;
}
