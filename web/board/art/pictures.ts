/**
 * Keeps the pictures that have been drawn. Drawing a whole table's again takes too long for one frame,
 * so after a change of size or colour the old ones stand in until their turn comes. After a jump to a
 * position full of cards not yet seen, blank ones do.
 */

const DRAWING_MS_A_FRAME = 4;
/** A blank card is more noticeable than a stretched one, so a frame runs longer before it settles for one. */
const BLANK_AFTER_MS = 10;

export class Pictures {
  private readonly current = new Map<string, [subject: string, canvas: HTMLCanvasElement]>();
  private readonly standIns = new Map<string, HTMLCanvasElement>();
  /** When the frame that is being painted began. The very first has all the time that it needs. */
  private began = Infinity;
  /** The first frame after a resize is slow already, so it uses old pictures wherever it can. */
  private justOutdated = false;
  private stoodIn = false;

  /** Runs a frame's painting. Returns whether any picture stood in, so that another frame is needed. */
  frame(paint: () => void): boolean {
    if (this.current.size + this.standIns.size > 0) this.began = performance.now();
    this.stoodIn = false;
    paint();
    this.began = Infinity;
    this.justOutdated = false;
    if (!this.stoodIn) this.dropStandIns();
    return this.stoodIn;
  }

  /** Any picture of the `subject` may stand in, whatever its `variant`. With none, `blank` may. */
  get(
    subject: string,
    variant: string,
    draw: (canvas: HTMLCanvasElement) => void,
    blank?: () => HTMLCanvasElement,
  ): HTMLCanvasElement {
    const kept = this.current.get(subject + variant);
    if (kept) return kept[1];
    const standIn = this.standIns.get(subject);
    const spent = performance.now() - this.began;
    let early = this.justOutdated || spent > DRAWING_MS_A_FRAME ? standIn : undefined;
    if (spent > BLANK_AFTER_MS)
      early ??= [...this.current.values()].find(([drawn]) => drawn === subject)?.[1] ?? blank?.();
    if (early) {
      this.stoodIn = true;
      return early;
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
    this.justOutdated = true;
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
