/** The list of lessons, and a lesson on the table. */

import type { Coach } from "../../coach/coach.ts";
import { LessonPlaces, markFor } from "../../coach/lesson.ts";
import type { Instruction, Lesson, LessonScript } from "../../game/activity.ts";
import { beginExercise, lessonsOf } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { lessonDone } from "../../game/milestones.ts";
import { instantDeal } from "../../game/openings.ts";
import { div, note } from "../parts/blocks.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import type { Screen } from "../table/panel.ts";
import { formatMessage, t } from "../words/catalogue.ts";
import { cardName } from "../words/names.ts";
import { exercisePanel, type Offer } from "./exercise.ts";
import { openRules } from "./rules.ts";

export async function openLessons(game: Game): Promise<void> {
  const { id } = game.view.game;
  const [lessons, reached] = await Promise.all([lessonsOf(id), game.records.milestones()]);
  const isDone = (lesson: LessonScript): boolean => reached.has(lessonDone(id, lesson.id));
  const begin = (index: number) => (): void => void beginExercise(game, "lesson", id, index + 1);
  const entries = lessons.map((lesson, index) => {
    const name = { number: index + 1, title: formatMessage(lesson.title) };
    const done = { class: "done", "aria-label": t("learn.entryDone", name) };
    return leaveBy(t("learn.entry", name), begin(index), isDone(lesson) ? done : {});
  });
  const next = Math.max(0, lessons.map(isDone).indexOf(false));
  openDialog(
    t("learn.title"),
    note(t("learn.note")),
    div("list lessons", ...entries),
    footer(
      leaveBy(t("learn.start", { begun: next > 0 }), begin(next), PRIMARY),
      detour(t("menu.rules"), () => openRules(id)),
    ),
  );
}

export function lessonScreen(coach: Coach, lesson: Lesson): Screen {
  const { game } = coach;
  const { script } = lesson;
  const places = new LessonPlaces(script);
  const all = button(t("learn.all"), () => openLessons(game));
  const tell = exercisePanel(game, formatMessage(script.title), all);
  const takeBack = (): void => {
    do game.undo();
    while (places.placeOf(game.view).at !== "step" && game.view.cursor > game.span.first);
  };
  const show = (): true => {
    const place = places.placeOf(game.view);
    // Playing on after the last step takes nothing away.
    game.amend(lesson, { done: place.at === "end" || (lesson.done && place.at !== "step") });
    if (place.at === "step") {
      tell(sentenceOf(place.instruction));
      game.mark("activity", markFor(game.position, place.instruction));
    } else if (lesson.done) {
      game.records.addMilestone(lessonDone(lesson.game, script.id));
      tell(formatMessage(script.moral), wayOn(game, lesson), true);
    } else {
      const answer = place.at === "slip" ? sentenceOf(place.instruction) : t("learn.astray");
      tell(answer, [t("learn.takeBack"), takeBack], true);
    }
    return true;
  };
  return { stops: [coach.atEachPosition(show)], hint: show };
}

/** Someone who came for a challenge goes back to it after the last lesson. */
function wayOn(game: Game, { game: id, number, count }: Lesson): Offer {
  if (number < count) return [t("learn.next"), () => beginExercise(game, "lesson", id, number + 1)];
  const { challenge, status } = game.save;
  if (challenge && status === "playing") return [t("learn.leave"), () => game.leave()];
  return [t("learn.play"), () => playGentleDeal(game, id)];
}

/** A game that was under way is left unfinished, and not given up. */
async function playGentleDeal(game: Game, id: string): Promise<void> {
  const { records } = game;
  const { winnableGames } = records.settings;
  records.changeSettings({ level: "gentle", winnableGames: [...new Set([...winnableGames, id])] });
  const { kind, deal, actions } = game.save;
  if (kind === "gentle" && deal.game === id && actions === "") game.leave();
  else await game.open(instantDeal(records, id));
  say(t("learn.parting"));
}

function sentenceOf({ say: key, card, to }: Instruction): string {
  return formatMessage(key, { card: card && cardName(card), base: to && cardName(to) });
}
