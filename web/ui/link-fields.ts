/** What a link may ask of the page beside a deal. */

import { linkField } from "../engine/reader.ts";
import { CHALLENGE_FIELD } from "../game/challenge.ts";
import type { Challenges } from "./challenges.ts";

export class LinkFields {
  constructor(private readonly challenges: Challenges) {}

  /** For a text whose deal is on the table. */
  takeChallenge(text: string): void {
    const field = linkField(text, CHALLENGE_FIELD);
    if (field !== undefined) this.challenges.receive(field);
  }
}
