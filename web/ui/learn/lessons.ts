/** The list of lessons, and a lesson on the table. */

import { gestureFor, type Instruction, LESSONS, type Lesson, Route } from "../../coach/learning/lesson.ts";
import { gameInfo } from "../../engine/rules.ts";
import { lessonDone } from "../../game/milestones.ts";
import { instantDeal } from "../../game/openings.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el, PRIMARY } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { say } from "../table/notice.ts";
import { formatMessage, type MessageKey, t } from "../words/catalogue.ts";
import { cardName } from "../words/names.ts";
import type { Classroom } from "./classroom.ts";
import { openRules } from "./rules.ts";

export async function openLessons(room: Classroom): Promise<void> {
  const reached = await room.records.milestones();
  const isDone = ({ id }: Lesson): boolean => reached.has(lessonDone(id));
  const entries = LESSONS.map((lesson, index) => {
    const name = { number: index + 1, title: words(lesson.title) };
    const done = { class: "done", "aria-label": t("learn.entryDone", name) };
    return leaveBy(t("learn.entry", name), () => startLesson(room, index), isDone(lesson) ? done : {});
  });
  const next = Math.max(
    0,
    LESSONS.findIndex((lesson) => !isDone(lesson)),
  );
  openDialog(
    t("learn.title"),
    note(t("learn.note")),
    el("div", { class: "list lessons" }, ...entries),
    footer(
      leaveBy(t("learn.start", { begun: next > 0 }), () => startLesson(room, next), PRIMARY),
      detour(t("menu.rules"), () => openRules(gameInfo().id)),
    ),
  );
}

export function startLesson(room: Classroom, index = 0): void {
  const lesson = LESSONS[index];
  if (!lesson) return;
  const { game } = room.coach;
  const route = new Route(lesson);
  const takeBack = (): void => {
    do game.undo();
    while (route.placeOf(game.view).at !== "step" && game.view.cursor > game.span.first);
  };
  let isDone = false;
  const atPosition = (): void => {
    const place = route.placeOf(game.view);
    // Playing on after the last step takes nothing away.
    isDone = place.at === "end" || (isDone && place.at !== "step");
    if (place.at === "step") {
      room.tell(sentenceOf(place.instruction));
      room.point(gestureFor(game.view, place.instruction));
    } else if (isDone) finish(room, lesson, index);
    else {
      const answer = place.at === "slip" ? sentenceOf(place.instruction) : t("learn.astray");
      room.tell(answer, [t("learn.takeBack"), takeBack], true);
    }
  };
  room.begin({
    name: "lesson",
    title: words(lesson.title),
    caption: t("learn.caption", { number: index + 1, count: LESSONS.length }),
    link: lesson.link,
    actions: [button(t("learn.all"), () => openLessons(room))],
    atPosition,
    hint: atPosition,
  });
}

function finish(room: Classroom, { id, moral }: Lesson, index: number): void {
  room.records.addMilestone(lessonDone(id));
  if (index + 1 < LESSONS.length)
    room.tell(words(moral), [t("learn.next"), () => startLesson(room, index + 1)], true);
  else room.tell(words(moral), [t("learn.play"), () => playGentleDeal(room)], true);
}

/** A game that was under way is left unfinished, and not given up. */
async function playGentleDeal({ coach: { game }, records }: Classroom): Promise<void> {
  const { id } = gameInfo();
  const { winnableGames } = records.settings;
  records.changeSettings({ level: "gentle", winnableGames: [...new Set([...winnableGames, id])] });
  if (game.save.kind === "gentle" && game.save.actions === "") game.leave();
  else await game.open(instantDeal(records, id));
  say(t("learn.parting"));
}

function sentenceOf({ say: key, card, to }: Instruction): string {
  return words(key, { card: card && cardName(card), base: to && cardName(to) });
}

/** The lessons are data, so their keys are checked by a test and not by the types. */
function words(key: string, values?: object): string {
  return formatMessage(key as MessageKey, values);
}
