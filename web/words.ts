/** Cards, piles, moves and numbers in words for the player. */

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export function suitName(suit: string): string {
  return SUITS[suit] ?? suit;
}

export function cardName(face: string): string {
  return `${RANKS[face.charAt(0)] ?? face.charAt(0)} of ${suitName(face.charAt(1))}`;
}

export function pileName(pile: string): string {
  if (pile === "s") return "the stock";
  if (pile === "w") return "the waste";
  return pile.startsWith("f") ? "the foundations" : `column ${pile.slice(1)}`;
}

/** A card's journey: "7 of hearts to column 3". */
export function journey(face: string, to: string): string {
  return `${cardName(face)} to ${pileName(to)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The engine gives its reasons as lower-case clauses. */
export function sentence(clause: string): string {
  return `${capitalised(clause)}.`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function redealsName(redeals: string): string {
  if (redeals === "unlimited") return "unlimited redeals";
  return redeals === "0" ? "no redeal" : counted(Number(redeals), "redeal");
}

export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const twoDigits = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${lead}:${twoDigits(whole)}`;
}
