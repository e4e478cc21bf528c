import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read, Refusal, Tree } from "grid-games";

const folder = new URL("../../../examples/tests/fixtures/inputs/", import.meta.url);
const rows = readFileSync(new URL("expected.tsv", folder), "utf8").trim().split("\n");

for (const [file, command, expected] of rows
  .filter((row) => row[0] !== "#")
  .map((row) => row.split("\t"))) {
  test(`${file} is told from its content, and gives its known answers`, () => {
    const [game, job] = command.split(" ");
    const bytes = readFileSync(new URL(file, folder));
    const charset = /--charset (\S+)/.exec(command)?.[1];
    // These rows are bare positions, and a small one could be of either game.
    const told = { forbidden: { game, rules: "renju" }, convert: { game } }[job];
    const trees = read(bytes, { charset, ...told });
    assert.equal(trees.length, JSON.parse(expected).length);
    JSON.parse(expected).forEach((known, index) => {
      const tree = trees[index];
      const { events, result, seats, forbidden } = tree.snapshot();
      const solved = job === "solve" ? tree.toMatch().solve() : undefined;
      const found = {
        moves: events.filter((event) => event.color).length,
        over: result !== null,
        winner: seats[["first", "second"].indexOf(result?.outcome.win)]?.color ?? null,
        black: result?.score?.[0] ?? seats[0].score,
        white: result?.score?.[1] ?? seats[1].score,
        black_name: tree.info.black,
        white_name: tree.info.white,
        score: solved?.margin,
        best: solved?.line[0],
        text: job === "convert" && tree.write(command.split(" ").at(-1)),
        forbidden,
      };
      assert.equal(tree.rules.name, game);
      for (const key of Object.keys(known)) assert.deepEqual(found[key], known[key], key);
    });
  });
}

test("a bad game is a refusal in its place", () => {
  const [good, bad] = read("f5d6c3\nf5f5\n");
  assert.ok(good instanceof Tree && bad instanceof Refusal);
  assert.deepEqual([bad.code, bad.values.line], ["occupied", "2"]);
});

test("a variation and its comment survive each format that holds trees", () => {
  const [tree] = read("h8 i9 j10");
  tree.goTo(1);
  tree.setComment(tree.play("h9"), "直止] \\");
  for (const format of ["sgf", "json"]) {
    const [again] = read(tree.write(format));
    assert.equal(again.node(again.node(1).children[1]).comment, "直止] \\");
  }
  assert.equal(read(tree.write("lib"))[0].node(1).children.length, 2);
});

test("a stated charset decodes a file that names none", () => {
  const bytes = Buffer.from("(;GM[4]PB[\xc0\xed\xed\xe0];B[hh])", "latin1");
  assert.equal(read(bytes, { charset: "windows-1251" })[0].info.black, "Анна");
  assert.throws(() => read(bytes, { charset: "klingon" }), { code: "malformed" });
});
