/** Enters a position a card at a time. The draft is a link, so the table shows it as it shows any other. */

import { type DraftView, type Entry, enterCard, newDraft, readDraft, removeCard } from "../engine/reader.ts";
import type { Link } from "../engine/types.ts";
import type { Edit } from "./activity.ts";
import type { Game } from "./game.ts";

export type Place = DraftView["places"][number];
export type Slip = Exclude<Entry, { code: "entered" }>;

const MOST_UNDOS = 200;

/** Begins with what can be seen of a link's position. */
export function editOf(link: Link): Edit {
  const draft = readDraft(link);
  const first = draft.places.find(({ id }) => id === "t1") ?? draft.places.at(-1);
  const [place, at] = [first?.id ?? "w", first?.cards.length ?? 0];
  return { name: "edit", link: draft.link, place, at, earlier: [] };
}

export class Editing {
  draft: DraftView;

  constructor(
    private readonly game: Game,
    readonly edit: Edit,
  ) {
    this.draft = readDraft(edit.link);
  }

  get place(): Place {
    return this.draft.places.find(({ id }) => id === this.edit.place) ?? { id: "w", cards: [], unbuilt: [] };
  }

  /** The pile with a card that cannot lie where it does, and that card's index. The chosen pile comes first. */
  get unbuilt(): { place: Place; at: number } | undefined {
    const place = [this.place, ...this.draft.places].find(({ unbuilt }) => unbuilt.length > 0);
    return place && { place, at: place.unbuilt[0] ?? 0 };
  }

  /** The next card goes on top of the pile, or else above its first `at` cards. */
  choose(place: Place["id"], at?: number): void {
    const cards = this.draft.places.find(({ id }) => id === place)?.cards;
    if (cards) this.game.amend(this.edit, { place, at: at ?? cards.length });
  }

  enter(face: string): Slip | undefined {
    const { link, place, at } = this.edit;
    const entry = enterCard(link, place, at, face);
    if (entry.code !== "entered") return entry;
    // The foundations keep an order of their own.
    this.change(entry.link, () => 1 + (place === "f1" ? this.place.cards.indexOf(face) : at));
    return undefined;
  }

  /** Takes out the card beneath the next one's place. */
  remove(): void {
    const { link, place, at } = this.edit;
    if (at > 0) this.change(removeCard(link, place, at - 1), () => at - 1);
  }

  setGame(game: string, redeals: string): void {
    this.startFrom(newDraft(game, redeals, this.edit.link));
  }

  clear(): void {
    const { game, redeals } = this.game.view.deal;
    this.startFrom(newDraft(game, redeals));
  }

  undo(): void {
    Object.assign(this.edit, this.edit.earlier.pop());
    this.draft = readDraft(this.edit.link);
    this.game.begin(this.edit);
  }

  private startFrom(link: Link): void {
    const { place, at } = editOf(link);
    if (link !== this.edit.link) this.change(link, () => at, place);
  }

  /** `nextAt` is asked once the draft has changed. */
  private change(link: Link, nextAt: () => number, place = this.edit.place): void {
    const { name: _, earlier, ...before } = this.edit;
    this.draft = readDraft(link);
    Object.assign(this.edit, { link, place, at: nextAt(), earlier: [...earlier, before].slice(-MOST_UNDOS) });
    this.game.begin(this.edit);
  }
}
