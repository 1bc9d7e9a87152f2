/** What a learner has reached, as a set of names that only grows, so that it can be merged in any order. */

import { type Connection, readProfile } from "./database.ts";
import type { Memory } from "./memory.ts";

export function joinMilestones(...all: (string[] | undefined)[]): string[] {
  return [...new Set(all.flatMap((names) => names ?? []))].sort();
}

export async function readMilestones({
  connection,
  memory,
}: {
  connection: Connection;
  memory: Memory;
}): Promise<Set<string>> {
  // Read first, since a write may be confirmed, and forgotten, while the database answers.
  const unsaved = memory.unsaved("milestone");
  const profile = await connection.tryToRead(readProfile);
  return new Set(joinMilestones(profile?.milestones, unsaved));
}
