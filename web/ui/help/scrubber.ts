import type { Game } from "../../game/game.ts";
import { el } from "../dom.ts";
import type { Panel, PanelContent } from "../panel.ts";
import { t } from "../words/catalogue.ts";

/** A slider over the steps of the replay that is shown. */
export function scrubber(game: Game): { slider: HTMLInputElement; follow(): void } {
  const { first, last } = game.span;
  const slider = el("input", {
    type: "range",
    min: `${first}`,
    max: `${last}`,
    "aria-label": t("replay.slider"),
  });
  slider.addEventListener("input", () => game.seek(slider.valueAsNumber));
  const follow = (): void => {
    slider.valueAsNumber = game.view.cursor;
    slider.setAttribute("aria-valuetext", t("replay.atMove", { move: game.view.moves }));
  };
  follow();
  return { slider, follow };
}

/** Shows the controls of the replay that has just begun, for as long as it lasts. */
export function controlReplay(
  game: Game,
  panel: Panel,
  controls: PanelContent,
  onStep: Parameters<Game["onChange"]>[0],
): void {
  const stopListening = game.onChange((change) => {
    if (game.mode === "replay" && change.cause !== "switched") onStep(change);
    else panel.set("replay", undefined);
  });
  const onClose = (): void => {
    stopListening();
    controls.onClose?.();
  };
  panel.set("replay", { ...controls, onClose });
}
