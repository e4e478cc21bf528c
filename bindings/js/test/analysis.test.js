import assert from "node:assert/strict";
import { test } from "node:test";
import { Chart, Match, read } from "grid-games";

const after = (moves) => read(moves)[0].toMatch();

test("a hint ranks moves, reports each depth, and repeats itself on the same nodes", () => {
  const [match, depths] = [new Match("gomoku"), []];
  match.play("h8");
  const hints = match.hint({ top: 3, nodes: 20_000, onDepth: ({ depth }) => depths.push(depth) });
  assert.equal(hints.moves.length, 3);
  assert.equal(depths.at(-1), hints.depth);
  assert.deepEqual(match.hint({ top: 3, nodes: 20_000 }), hints);
});

test("a search stops when it is told to, and still gives a move", () => {
  const match = new Match("reversi");
  const [best] = match.hint({ depth: 60, until: () => true }).moves;
  assert.ok(match.legalActions().includes(best.move));
  assert.throws(() => match.solve({ until: () => true }), { code: "cancelled" });
  assert.throws(() => match.solve({ nodes: 1000 }), { code: "over-budget" });
});

test("a callback may throw, or use the match that is searched", () => {
  const match = new Match("reversi");
  const until = () => assert.fail("thrown through");
  assert.throws(() => match.hint({ depth: 60, until }), /thrown through/);
  const onDepth = () =>
    match.turn === "first" && match.play(match.hint({ depth: 1 }).moves[0].move);
  match.hint({ depth: 3, onDepth });
  assert.equal(match.snapshot().events.length, 1);
});

test("the solvers give known answers", () => {
  assert.equal(new Match("reversi", { rules: { size: 4 } }).solve().margin, -10);
  assert.equal(after("h8 a1 i8 a3 j8 a5").vcf().length, 1);
  const pairs = after("h8 a1 i8 a15 j9 o1 j10 o15");
  assert.deepEqual([pairs.vcf(), pairs.vct({ attacks: 2 })[0]], [null, "j8"]);
  const [, ...proof] = pairs.vctProof({ attacks: 2 }).line();
  assert.deepEqual(
    proof.map((node) => node.action),
    pairs.vct({ attacks: 2 }),
  );
  assert.deepEqual(after("h8 a1 i8 a3 j8").threats("black").defences, ["g8", "k8"]);
  assert.equal(after("h8 a1").vcf(), null);
  assert.equal(new Chart("planes").heat().count, "66816");
});

test("a review finds the blunder", () => {
  const searches = [];
  const onProgress = (count) => searches.push(count);
  const { moves, opening } = after("d3c3b3d2e1d6d7e3f4").review({ depth: 2, onProgress });
  assert.ok(opening.startsWith("Diagonal") && moves[7].loss > 30 && searches.length === 9);
});

test("a chart takes answers and advises", () => {
  const chart = new Chart("sea-battle", { rules: "beginner", shots: "A1=hit" });
  assert.deepEqual(chart.answers("A2"), ["miss", "hit", "sunk1", "sunk4"]);
  chart.record("A2", "miss");
  assert.equal(chart.hint({ nodes: 100_000 }).moves[0].move, "B1");
  chart.undo();
  assert.deepEqual([String(chart), chart.snapshot().legal.length], ["A1=hit", 99]);
  const { game, ...given } = JSON.parse(JSON.stringify(chart));
  assert.deepEqual(new Chart(game, given).snapshot(), chart.snapshot());
});

test("the odds are those of the mover, unless a seat is given", () => {
  const duel = Match.random("planes", { seed: 1 });
  const shooter = duel.turn;
  duel.play("E5");
  assert.equal(duel.heat().count, "66816");
  assert.ok(Number(duel.heat({ seat: shooter }).count) < 66816);
});

test("a timed search builds on the last, and a counted one repeats", () => {
  const match = read("f5d6c3d3c4f4c5b3c2")[0].toMatch();
  const counted = match.hint({ nodes: 20_000 });
  const [first, second] = [1, 2].map(() => {
    let nodes;
    const onDepth = (hints) => (nodes ??= hints.depth === 10 ? hints.nodes : undefined);
    match.hint({ time: 1e6, onDepth, until: () => nodes !== undefined });
    return nodes;
  });
  assert.ok(first > 2 * second, `${first} and ${second}`);
  assert.deepEqual(match.hint({ nodes: 20_000 }), counted);
});
