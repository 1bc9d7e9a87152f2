/** Gives each activity its screen, whose code is fetched when it is first wanted. */

import type { Coach } from "../coach/coach.ts";
import type { Activity } from "../game/activity.ts";
import type { Records } from "../storage/records.ts";
import type { Run } from "./commands.ts";
import { replayScreen } from "./help/replay.ts";
import type { Screen } from "./screen.ts";
import { playScreen } from "./table/ending.ts";
import { say } from "./table/notice.ts";
import type { Panel } from "./table/panel.ts";
import { t } from "./words/catalogue.ts";

/** Returns a function that gives the screen shown. */
export function showScreens(
  coach: Coach,
  records: Records,
  panel: Panel,
  run: Run,
): () => Screen | undefined {
  const { game } = coach;
  const load = async (activity: Activity): Promise<() => Screen> => {
    switch (activity.name) {
      case "play":
        return () => playScreen(coach, records, panel, run);
      case "replay":
        return () => replayScreen(game, panel, activity);
      case "review": {
        const { reviewScreen } = await import("./help/review/overview.ts");
        return () => reviewScreen(coach, records, panel, activity);
      }
      case "practice": {
        const { practiceScreen } = await import("./help/review/practice.ts");
        return () => practiceScreen(coach, records, panel, activity);
      }
      case "lesson": {
        const { lessonScreen } = await import("./learn/lessons.ts");
        return () => lessonScreen(coach, records, panel, activity);
      }
      case "puzzle": {
        const { puzzleScreen } = await import("./learn/puzzles.ts");
        return () => puzzleScreen(coach, records, panel, activity);
      }
    }
  };
  let wanted: Activity | undefined;
  let screen: Screen | undefined;
  coach.atEachPosition(async () => {
    const { activity } = game;
    if (activity === wanted) return;
    wanted = activity;
    screen?.close();
    screen = undefined;
    const open = await load(activity).catch(() => undefined);
    if (activity !== game.activity) return;
    if (open) screen ??= open();
    else {
      game.leave();
      say(t("notice.notLoaded"));
    }
  });
  return () => screen;
}
