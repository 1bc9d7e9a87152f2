import { countRestarts, startsWith } from "../engine/actions.ts";
import type { Save } from "./formats.ts";

/**
 * Whether `further` has every action of `save`, and stands no earlier. A restart is no progress
 * until it has led to a win. This is transitive, which lets merges go in any order.
 */
export function leadsTo(save: Save, further: Save): boolean {
  const restarts = ({ actions, cursor }: Save): number => countRestarts(actions, cursor);
  return (
    startsWith(further.actions, save.actions) &&
    save.cursor <= further.cursor &&
    (save.actions === "" || further.status === "won" || restarts(save) === restarts(further))
  );
}
