/** What a button or a key can ask for. */

export type Command =
  | "undo"
  | "redo"
  | "restart"
  | "deal-again"
  | "new"
  | "menu"
  | "coach"
  | "keys"
  | "pause"
  | "stock"
  | "share"
  | "challenge"
  | "daily"
  | "learn"
  | "puzzles"
  | "rules"
  | "games"
  | "link"
  | "statistics"
  | "settings"
  | "backup"
  | "hint"
  | "play-out"
  | "verdict"
  | "show-me"
  | "step-through"
  | "touch"
  | "review"
  | "hindsight";

export type Run = (command: Command) => void;
