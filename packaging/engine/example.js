import init, { solve, Table } from "solitaire-engine";

await init();
const table = new Table("game=maria&seed=2");
table.play("t9-t7");
const { verdict, moves } = solve(table.link(), 10);
table.play(moves);
const { status, founded } = table.view();
console.log(verdict, status, founded); // winnable won 104
table.free();
