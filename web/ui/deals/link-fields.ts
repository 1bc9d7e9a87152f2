/** What a link may ask of the page beside a deal. */

import { linkField } from "../../engine/reader.ts";
import { CHALLENGE_FIELD } from "../../game/challenge.ts";
import type { Classroom } from "../learn/classroom.ts";
import { whenLoaded } from "../parts/loading.ts";
import type { Challenges } from "./challenges.ts";

export class LinkFields {
  constructor(
    private readonly challenges: Challenges,
    private readonly room: Classroom,
  ) {}

  /** Returns whether the text names a puzzle, in which case it needs no deal. */
  openPuzzle(text: string): boolean {
    const field = linkField(text, "puzzle");
    if (field === undefined) return false;
    whenLoaded(import("../learn/puzzles.ts"), ({ followPuzzleLink }) => followPuzzleLink(this.room, field));
    return true;
  }

  /** For a text whose deal is on the table. */
  takeChallenge(text: string): void {
    const field = linkField(text, CHALLENGE_FIELD);
    if (field !== undefined) this.challenges.receive(field);
  }
}
