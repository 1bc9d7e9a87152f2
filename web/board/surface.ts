/** Keeps a canvas the size of its box in device pixels, through resizes, zoom and a lost context. */

import type { Size } from "./geometry.ts";

/** iOS gives no larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export class Surface {
  size: Size = { width: 0, height: 0 };
  /** Canvas pixels to a CSS pixel. */
  scale = 1;
  readonly pen: CanvasRenderingContext2D | null;

  private readonly observer: ResizeObserver;

  /** `onReset` is called whenever all that was drawn is gone. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    onReset: () => void,
  ) {
    const refit = (): void => {
      if (this.fit()) onReset();
    };
    const watchRatio = (): void => {
      const changed = (): void => {
        refit();
        watchRatio();
      };
      // Safari has the standard `resolution` query only from 16. All browsers have this one.
      matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`).addEventListener("change", changed, {
        once: true,
      });
    };
    this.pen = canvas.getContext("2d");
    this.fit();
    watchRatio();
    this.observer = new ResizeObserver(refit);
    this.observer.observe(canvas);
    canvas.addEventListener("contextrestored", onReset);
  }

  /** Fits the canvas now, and again before the next frame: the observer would miss a box that changed back. */
  fitEarly(): boolean {
    if (!this.fit()) return false;
    this.observer.unobserve(this.canvas);
    this.observer.observe(this.canvas);
    return true;
  }

  /** Whether anything had changed. */
  private fit(): boolean {
    const { width, height } = this.canvas.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height + 1)) * 0.999);
    if (width === this.size.width && height === this.size.height && scale === this.scale) return false;
    this.size = { width, height };
    this.scale = scale;
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    return true;
  }
}
