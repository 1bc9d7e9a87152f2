/** A player's records. Play never waits for a write, and carries on in memory when there is no storage. */

import { isAtDeal } from "../engine/actions.ts";
import { dealOf } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import { bundleKey, Connection, readProfile, savesOfDeal, type Transaction, within } from "./database.ts";
import type { Result, Save, Settings } from "./formats.ts";
import type { Keeper } from "./keeper.ts";
import { localKeys, localText, OURS } from "./local.ts";
import { type Change, Memory, type Trouble, type Write } from "./memory.ts";
import { isSave, isUnderWay } from "./saves.ts";
import { choose } from "./settings.ts";

export type { Change };

export class Records {
  readonly memory = new Memory();
  private loading: Promise<Keeper | undefined> | undefined;
  /** The keeper, once it has loaded. Until then, every write is noted in `localStorage`. */
  private writer: Keeper | undefined;

  private constructor(readonly connection: Connection) {}

  /** Never rejects. The rules must have loaded, since version 1 games are replayed as they are migrated. */
  static async open(name?: string): Promise<Records> {
    const records = new Records(new Connection(name));
    const profile = await records.connection.tryToRead(readProfile);
    records.memory.erasures = profile && (profile.erasures ?? 0);
    records.memory.takeChoices(profile?.choices);
    const leftForUs = localKeys(OURS).some((key) => localText(key) !== profile?.leftBehind?.[key]);
    if (leftForUs) await (await records.keeper())?.takeInLocal(profile?.leftBehind);
    return records;
  }

  get settings(): Settings {
    return this.memory.settings;
  }

  get trouble(): Trouble | undefined {
    return this.memory.trouble;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.memory.takeChoices(choose(changes, this.memory.choices));
    this.write("choices", { choices: this.memory.choices });
  }

  /** The game that was last kept, in any tab. */
  async current(): Promise<Save | undefined> {
    const profile = await this.connection.tryToRead(readProfile);
    const id = this.memory.unsaved("current").at(-1) ?? profile?.current;
    return id ? this.save(id) : undefined;
  }

  async save(id: string): Promise<Save | undefined> {
    const read = (transaction: Transaction<"readonly">) => transaction.objectStore("saves").getAll(id);
    return (await this.saves(read, (save) => save.id === id))[0];
  }

  /** The latest played first, but a copy that stands at the deal never hides a game under way. */
  async savesOf(deal: Link): Promise<Save[]> {
    const saves = await this.saves(
      (transaction) => transaction.objectStore("saves").getAll(savesOfDeal(deal)),
      (save) => save.deal.link === deal,
    );
    const idleness = ({ actions, cursor }: Save): number => +!actions + +isAtDeal(actions, cursor);
    return saves.sort((a, b) => idleness(a) - idleness(b));
  }

  /** The latest `most` games under way that are `wanted`, latest first. There may be thousands in all. */
  async unfinished(game?: string, most = 30, wanted = (_: Save) => true): Promise<Save[]> {
    const fits = (save: Save): boolean =>
      isUnderWay(save) && (!game || save.deal.game === game) && wanted(save);
    const saves = await this.saves(async (transaction) => {
      const index = transaction.objectStore("saves").index(game ? "underWayIn" : "underWay");
      const rows: { save: Save }[] = [];
      for await (const { value } of index.iterate(game ? within(game) : null, "prev")) {
        const counts = isSave(value.save) && fits(value.save) && !this.memory.journal.has(value.save.id);
        if (counts && rows.push(value) >= most) break;
      }
      return rows;
    }, fits);
    return saves.slice(0, most);
  }

  /** Stores the game on the table. If another tab has played on in it, a "save" change follows instead. */
  keep(save: Save): void {
    const { memory } = this;
    const { id } = save;
    if (memory.gone.has(id)) return;
    const before = memory.table?.save.id === id ? memory.table : { base: memory.journal.get(id)?.base };
    memory.table = { ...before, save };
    memory.journal.set("current", { current: id });
    this.write(id, { save, base: before.base });
  }

  /** Stores a new save that is not on the table. */
  keepBeside(save: Save): void {
    this.write(save.id, { save });
  }

  /** Keeps a save that does not replay, for export, and takes it out of play. */
  setAside({ id }: Pick<Save, "id">): void {
    this.memory.gone.add(id);
    this.write(id, { damaged: id });
    this.memory.report("damaged");
  }

  /** The latest played first. */
  async results(game: string): Promise<Result[]> {
    return (await (await this.keeper())?.results(game)) ?? [];
  }

  /** It is joined with what is known of its deal. */
  addResult(result: Result): void {
    this.write(`${Math.random()}`, { result });
  }

  async hasMet(deal: Link): Promise<boolean> {
    const key = bundleKey(dealOf(deal));
    const bundle = await this.connection.tryToRead((transaction) =>
      transaction.objectStore("results").get(key),
    );
    const results = [bundle, this.memory.unsaved("result")].flat();
    return results.some((result) => result?.deal?.link === deal) || (await this.savesOf(deal)).length > 0;
  }

  async isHelped(deal: Link): Promise<boolean> {
    const stored = await this.connection.tryToRead((transaction) =>
      transaction.objectStore("helped").get(deal),
    );
    return stored ?? this.memory.unsaved("helped").includes(deal);
  }

  markHelped(deal: Link): void {
    this.write(deal, { helped: deal });
  }

  addMilestone(milestone: string): void {
    this.write(milestone, { milestone });
  }

  /** Resolves once every write so far is committed or has failed. */
  async settled(): Promise<void> {
    await (await this.keeper())?.journal.settled();
  }

  onChange(listener: (change: Change) => void): void {
    this.memory.changeListeners.push(listener);
  }

  /** Also called at once if there is trouble already, and with nothing when saving works again. */
  onTrouble(listener: (trouble: Trouble | undefined) => void): void {
    this.memory.troubleListeners.push(listener);
    if (this.trouble) listener(this.trouble);
  }

  /** The half of the storage that the first deal does not wait for. It is missing if its module does not load. */
  keeper(): Promise<Keeper | undefined> {
    this.loading ??= import("./keeper.ts").then(
      ({ Keeper }) => {
        this.writer = new Keeper(this.connection, this.memory);
        return this.writer;
      },
      () => void this.memory.report("cannot-save"),
    );
    return this.loading;
  }

  private write(key: string, write: Write): void {
    this.memory.journal.set(key, write);
    if (this.writer) this.writer.journal.wake();
    else {
      this.memory.note();
      setTimeout(() => this.keeper());
    }
  }

  /** Those that `fit`, among the rows that are read and the saves on their way. The latest played first. */
  private async saves(
    read: (transaction: Transaction<"readonly">) => Promise<{ save: Save }[]>,
    fits: (save: Save) => boolean,
  ): Promise<Save[]> {
    const stored = ((await this.connection.tryToRead(read)) ?? []).map(({ save }) => save);
    for (const save of stored) if (!isSave(save)) this.setAside(save);
    const latest = new Map([...stored, ...this.memory.unsaved("save")].map((save) => [save.id, save]));
    return [...latest.values()]
      .filter((save) => !this.memory.gone.has(save.id) && fits(save))
      .sort((a, b) => b.playedAt - a.playedAt);
  }
}
