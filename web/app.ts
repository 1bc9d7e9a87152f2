/** Joins the parts: a gesture becomes moves, the session plays them, and the page shows the result. */

import { readLink } from "#wasm/table";
import { Board } from "./board/board.ts";
import type { BoardHost } from "./board/host.ts";
import type { ExtraCommand, Extras } from "./extras.ts";
import { type BadReading, readAddress, writeAddress } from "./game/address.ts";
import { instantDeal, saveForReading, storedSave } from "./game/openings.ts";
import { type Change, Session } from "./game/session.ts";
import { showControls, showCounters, showTime, showTitle } from "./shell/bar.ts";
import { pileLabel, voice } from "./shell/board-words.ts";
import { announcementFor, noticeFor } from "./shell/commentary.ts";
import { button, byId, PRIMARY } from "./shell/dom.ts";
import { ending } from "./shell/ending.ts";
import { announce, say } from "./shell/notice.ts";
import { Panel } from "./shell/panel.ts";
import { applyTheme } from "./shell/theme.ts";
import type { Save, Settings } from "./storage/formats.ts";
import { currentSaveKey, isUnderWay } from "./storage/saves.ts";
import { readSettings, writeSettings } from "./storage/settings.ts";
import type { Store } from "./storage/store.ts";
import { reasonOf, sentence } from "./words.ts";

export type Command = "undo" | "redo" | "restart" | "deal-again" | ExtraCommand;

export class App {
  readonly session: Session;
  readonly board: Board;
  readonly panel = new Panel(() => ending(this));
  settings: Settings;
  /** Whether the board shows a replay, which takes no moves. */
  watching = false;
  private extras: Promise<Extras | undefined> | undefined;
  private readonly settingsListeners: (() => void)[] = [];

  constructor(readonly store: Store) {
    this.settings = readSettings(store);
    applyTheme(this.settings);
    const { save, bad } = readAddress(store, this.settings);
    const first =
      save ?? storedSave(store, currentSaveKey(store)) ?? instantDeal(store, this.settings, "maria");
    this.session = new Session(store, first);
    const canvas = byId("cards") as HTMLCanvasElement;
    this.board = new Board(canvas, byId("piles"), this.session.view, this.boardHost(), this.settings);
    this.session.onChange((change) => this.show(change));
    writeAddress(this.session.save, false);
    this.show({ cause: "opened", shifts: [] });
    if (bad) this.refuseLink(bad);
  }

  run(command: Command): void {
    const { session } = this;
    if (command === "undo" || command === "redo") {
      if (this.takesMoves()) session[command]();
    } else if (command === "restart") session.restart();
    else if (command === "deal-again") this.dealNew(session.view.game.id, session.view.deal.redeals);
    else this.withExtras((extras) => extras.commands[command]());
  }

  open(save: Save): void {
    writeAddress(save, true);
    this.session.open(save);
  }

  /** Opens a link, or returns what is wrong with it and leaves the game alone. */
  openLink(text: string): BadReading | undefined {
    const reading = readLink(text);
    if ("reason" in reading) return reading;
    this.open(saveForReading(this.store, this.settings, reading));
    return undefined;
  }

  /** Follows an edit of the address, or Back or Forward. */
  followAddress(): void {
    const { save, bad } = readAddress(this.store, this.settings);
    if (save) this.session.open(save);
    writeAddress(this.session.save, false);
    if (bad) this.refuseLink(bad);
  }

  /** Leaving a game for a new deal of it is giving up, unless it is the daily deal or someone else's position. */
  wouldGiveUp(game: string): boolean {
    const { save, view } = this.session;
    return game === view.game.id && isUnderWay(save) && save.kind !== "daily" && save.kind !== "position";
  }

  /** Deals as the settings say. */
  dealNew(game: string, redeals: string): void {
    const open = (save: Save): void => {
      if (this.wouldGiveUp(game)) this.session.giveUp();
      this.open(save);
    };
    const needsSearch = game !== "maria" && this.settings.winnableGames.includes(game);
    if (needsSearch) this.withExtras((extras) => extras.findWinnable(game, redeals, open));
    else open(instantDeal(this.store, { ...this.settings, redeals }, game));
  }

  /** Stores changes, if there are any, and puts the stored settings into effect. */
  configure(changes?: Partial<Settings>): void {
    this.settings = changes ? writeSettings(this.store, changes) : readSettings(this.store);
    applyTheme(this.settings);
    this.board.configure(this.settings);
    for (const listener of this.settingsListeners) listener();
  }

  onConfigure(listener: () => void): void {
    this.settingsListeners.push(listener);
  }

  /** The coach and the dialogs, which load once the deal is playable. */
  withExtras(use: (extras: Extras) => void): void {
    this.extras ??= import("./extras.ts").then(
      ({ addExtras }) => addExtras(this),
      () => undefined,
    );
    void this.extras.then((extras) => {
      if (extras) use(extras);
      else say("The menus and help did not load. You can play on, or reload to try again.");
    });
  }

  private takesMoves(): boolean {
    if (this.watching) say("This is a replay. Close it to play on.");
    return !this.watching;
  }

  private boardHost(): BoardHost {
    const { session } = this;
    const attempt = (plan: () => string): boolean => {
      if (!this.takesMoves()) return false;
      let moves: string;
      try {
        moves = session.table.withFollowUp(plan(), this.settings.autoplay);
      } catch (refusal) {
        say(sentence(reasonOf(refusal)));
        return false;
      }
      session.play(moves);
      return true;
    };
    return {
      tap: ({ pile, count }) => attempt(() => session.table.planTap(pile, count)),
      carry: ({ pile, count }, to) => attempt(() => session.table.planCarry(pile, count, to)),
      remark: voice,
      label: pileLabel,
    };
  }

  private show(change: Change): void {
    const { view, save, clock } = this.session;
    const { cause, shifts } = change;
    const playingByKeys = document.activeElement?.matches("[data-pile]:focus-visible");
    showTitle(view, save.kind);
    showCounters(view);
    showControls(view);
    showTime(clock.seconds);
    announce(announcementFor(change));
    this.watching = false;
    this.panel.close();
    say(noticeFor(change, view));
    if (cause === "opened" || cause === "restarted") this.board.open(view);
    else this.board.show(view, shifts);
    if (cause === "played" && view.status === "won") this.board.celebrate();
    if (view.status !== "playing" && playingByKeys) this.panel.focus();
    document.body.dataset.status = view.status;
  }

  private refuseLink({ reason, ...bad }: BadReading): void {
    const goodPart = "goodPart" in bad && bad.goodPart;
    this.panel.show({
      name: "bad-link",
      title: "That link cannot be opened",
      text: sentence(reason),
      actions: [
        goodPart && button("Open the good part", () => this.openLink(goodPart), PRIMARY),
        button("Dismiss", () => this.panel.close()),
      ],
    });
  }
}
