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

type Open<Shown> = (coach: Coach, records: Records, panel: Panel, activity: Shown) => Screen;

const LOADERS = {
  review: async () => (await import("./help/review/overview.ts")).reviewScreen,
  practice: async () => (await import("./help/review/practice.ts")).practiceScreen,
  edit: async () => (await import("./edit/editor.ts")).editScreen,
  lesson: async () => (await import("./learn/lessons.ts")).lessonScreen,
  puzzle: async () => (await import("./learn/puzzles.ts")).puzzleScreen,
  mistake: async () => (await import("./learn/puzzles.ts")).oldMistakeScreen,
};

/** Returns a function that gives the screen shown. */
export function showScreens(
  coach: Coach,
  records: Records,
  panel: Panel,
  run: Run,
): () => Screen | undefined {
  const { game } = coach;
  // Even a loaded module takes a moment to import, in which the last screen's buttons could be pressed.
  const loaded: { [Name in Activity["name"]]?: Open<never> } = {};
  const load = async (activity: Activity): Promise<() => Screen> => {
    if (activity.name === "play") return () => playScreen(coach, records, panel, run);
    if (activity.name === "replay") return () => replayScreen(game, panel, activity);
    loaded[activity.name] ??= await LOADERS[activity.name]();
    return () => (loaded[activity.name] as Open<Activity>)(coach, records, panel, activity);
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
