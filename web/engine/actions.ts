/** Questions about a game's actions, as the core writes them, that need no replay. */

const RESTART = "restart";

function split(actions: string): string[] {
  return actions === "" ? [] : actions.split(" ");
}

export function countActions(actions: string): number {
  return split(actions).length;
}

/** Among the first `cursor` actions, or all of them. */
export function countRestarts(actions: string, cursor?: number): number {
  return split(actions)
    .slice(0, cursor)
    .filter((action) => action === RESTART).length;
}

/** Whether no move is in effect. */
export function isAtDeal(actions: string, cursor: number): boolean {
  return (split(actions)[cursor - 1] ?? RESTART) === RESTART;
}

export function firstActions(actions: string, count: number): string {
  return split(actions).slice(0, count).join(" ");
}

export function withRestart(actions: string): string {
  return [...split(actions), RESTART].join(" ");
}

export function startsWith(actions: string, first: string): boolean {
  return first === "" || `${actions} `.startsWith(`${first} `);
}
