/** One real element over each pile, for keyboards, screen readers and tests. */

import type { PileId } from "../engine/types.ts";
import type { BoardHost } from "./host.ts";
import type { Scene } from "./scene.ts";

export class PileElements {
  private readonly elements = new Map<string, HTMLButtonElement>();

  constructor(
    private readonly container: HTMLElement,
    private readonly host: BoardHost,
  ) {
    container.addEventListener("focusin", ({ target }) => this.setTabStop(pileOf(target)));
  }

  update(scene: Scene): void {
    if (scene.piles.map(({ id }) => id).join() !== [...this.elements.keys()].join()) this.rebuild(scene);
    for (const pile of scene.piles) {
      const element = this.elements.get(pile.id);
      if (!element) continue;
      const { x: left, y: top, width, height } = pile.top;
      for (const [side, length] of Object.entries({ left, top, width, height }))
        element.style.setProperty(side, `${length}px`);
      element.dataset.cards = pile.cards.map(({ face }) => face).join(" ");
      element.setAttribute("aria-label", this.host.label(pile, scene.view));
    }
  }

  focus(pile: PileId): void {
    this.elements.get(pile)?.focus();
  }

  private rebuild({ piles }: Scene): void {
    const hadFocus = this.container.contains(document.activeElement);
    this.elements.clear();
    for (const { id } of piles) {
      const element = document.createElement("button");
      element.type = "button";
      element.dataset.pile = id;
      this.elements.set(id, element);
    }
    this.container.replaceChildren(...this.elements.values());
    this.setTabStop();
    if (hadFocus) this.focus("s");
  }

  /** The Tab key stops at only one pile. */
  private setTabStop(pile = "s"): void {
    for (const [id, element] of this.elements) element.tabIndex = id === pile ? 0 : -1;
  }
}

export function pileOf(target: EventTarget | null): PileId | undefined {
  return target instanceof HTMLElement ? (target.dataset.pile as PileId | undefined) : undefined;
}
