import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { games, readPlainLink, Table } from "#wasm/table";
import "../support/engine.js";

const TYPES = new URL("../../build/wasm/table/table.d.ts", import.meta.url);

/** The fields of an interface that are not optional. */
function declared(name) {
  const { statements } = ts.createSourceFile(
    "table.d.ts",
    readFileSync(TYPES, "utf8"),
    ts.ScriptTarget.Latest,
  );
  const { members } = statements.find((statement) => statement.name?.text === name);
  return members.filter(({ questionToken }) => !questionToken).map((member) => member.name.text);
}

test("the table module's records have the fields that its hand-written types declare", () => {
  const link = readPlainLink("game=maria&seed=1");
  const table = new Table(link.link);
  const [Shift] = table.play("d");
  const View = table.view();
  const records = {
    View,
    Shift,
    PileView: View.piles[1],
    CardView: Shift.card,
    Kin: table.kin(Shift.card.id),
    GameInfo: games()[0],
    LinkInfo: link,
    DealInfo: link.deal,
  };
  for (const [name, record] of Object.entries(records))
    expect(Object.keys(record), name).toEqual(declared(name));
});
