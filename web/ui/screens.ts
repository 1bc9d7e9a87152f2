/** Gives each activity its screen, whose code is fetched when it is first wanted. */

import type { Coach } from "../coach/coach.ts";
import type { Activity } from "../game/activity.ts";
import { replayScreen } from "./help/replay.ts";
import { playScreen } from "./table/ending.ts";
import { say } from "./table/notice.ts";
import type { Screen } from "./table/panel.ts";
import { t } from "./words/catalogue.ts";

const LOADERS = {
  play: async () => playScreen,
  replay: async () => replayScreen,
  review: async () => (await import("./help/review/overview.ts")).reviewScreen,
  practice: async () => (await import("./help/review/practice.ts")).practiceScreen,
  edit: async () => (await import("./edit/editor.ts")).editScreen,
  lesson: async () => (await import("./learn/lessons.ts")).lessonScreen,
  puzzle: async () => (await import("./learn/puzzles.ts")).puzzleScreen,
  mistake: async () => (await import("./learn/puzzles.ts")).oldMistakeScreen,
};

/** Returns a function that gives the screen shown. */
export function showScreens(coach: Coach): () => Screen | undefined {
  const { game } = coach;
  // Even a loaded module takes a moment to import, in which the last screen's buttons could be pressed.
  const loaded: { [Name in Activity["name"]]?: (coach: Coach, activity: never) => Screen } = {};
  let wanted: Activity | undefined;
  let screen: Screen | undefined;
  coach.atEachPosition(async () => {
    const { activity } = game;
    if (activity === wanted) return;
    wanted = activity;
    for (const stop of screen?.stops ?? []) stop();
    screen = undefined;
    const open = await (loaded[activity.name] ?? LOADERS[activity.name]().catch(() => undefined));
    loaded[activity.name] ??= open;
    if (activity !== game.activity) return;
    if (open) screen ??= open(coach, activity as never);
    else {
      game.leave();
      say(t("notice.notLoaded"));
    }
  });
  return () => screen;
}
