import type { DealInfo } from "#wasm/table";

/** The parts of a stored deal's link. It is already canonical, and `readLink` would shuffle the deal as well. */
export function dealParts(link: string): DealInfo {
  const fields = new URLSearchParams(link);
  return {
    link,
    game: fields.get("game") ?? "",
    seed: fields.get("seed") ?? undefined,
    redeals: fields.get("redeals") ?? "0",
  };
}
