// Whatever is passed, the package answers or throws a refusal, and goes on working.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Chart, Match, Peer, read, Refusal, Rules, Tree } from "grid-games";

const cycle = {};
cycle.cycle = cycle;
const deep = JSON.parse("[".repeat(999) + "]".repeat(999));
const ODD = [
  undefined,
  null,
  true,
  -1,
  1.5,
  NaN,
  2 ** 53,
  7n,
  "",
  "\ud800",
  "x".repeat(100_000),
  Symbol("odd"),
  () => {},
  [],
  cycle,
  deep,
  new Uint8Array(9),
  { type: "place", cell: "A1", length: 2 ** 32 - 1 },
];
const OPTIONS = "top depth memory seat level attacks until onDepth onProgress".split(" ");
const SEARCHES = ["hint", "heat", "botRequest", "review", "solve", "vcf", "vct", "vctProof"];

function answersOrRefuses(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof Refusal, error);
  }
}

const makers = {
  reversi: () => read("f5d6")[0].toMatch(),
  gomoku: () => read("h8i9")[0].toMatch(),
  placing: () => new Match("sea-battle"),
  tree: () => read("h8i9")[0],
  chart: () => new Chart("planes"),
  peer: () => new Peer("planes", { seat: "first" }),
  rules: () => new Rules("planes"),
};

for (const [name, make] of Object.entries(makers)) {
  test(`each method of ${name} takes odd arguments`, () => {
    const described = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(make()));
    const methods = Object.keys(described).filter(
      (key) => described[key].value && key !== "constructor",
    );
    for (const method of methods) {
      const object = make();
      for (const odd of ODD) {
        const limits = OPTIONS.map((key) => ({
          nodes: 9,
          [key]: odd,
        }));
        const lists = SEARCHES.includes(method)
          ? limits.flatMap((limit) =>
              [[limit], ["first", limit], [odd ?? limit, limit]].slice(
                0,
                typeof odd === "object" || odd === undefined ? 2 : 3,
              ),
            )
          : [[odd], [odd, odd], ["first", odd], [0, odd], [{ seed: odd }]];
        for (const list of lists) answersOrRefuses(() => object[method](...list));
      }
    }
  });
}

test("constructors and readers take odd arguments", () => {
  for (const odd of ODD) {
    for (const Class of [Match, Chart, Peer, Rules, Tree]) {
      answersOrRefuses(() => new Class(odd));
      answersOrRefuses(() => new Class("planes", odd));
      answersOrRefuses(() => Class.load?.(odd));
      for (const key of ["rules", "seed", "clock", "shots", "pieces", "secret"]) {
        answersOrRefuses(() => new Class("planes", { [key]: odd }));
      }
    }
    answersOrRefuses(() => Match.random("gomoku", { moves: odd }));
    answersOrRefuses(() => Tree.fromMatch(odd));
    answersOrRefuses(() => read(odd));
    for (const key of ["game", "rules", "split", "charset"]) {
      answersOrRefuses(() => read(Uint8Array.of(104, 56, 32, 200), { [key]: odd }));
    }
  }
  assert.equal(new Match("reversi").legalActions().length, 4);
});

test("a misspelt option is refused", () => {
  assert.throws(() => new Match("gomoku", { rule: "renju" }), { code: "malformed" });
  assert.throws(() => new Match("gomoku").hint({ tops: 3 }), { code: "malformed" });
  assert.throws(() => new Match("gomoku", { seed: 0.5 }), { code: "bad-seed" });
});

test("damaged files are read or refused", () => {
  const [tree] = read("(;GM[4]PB[Ada];B[hh]C[Why](;W[ig]LB[aa:A])(;W[hg]))");
  const [othello] = read("f5d6c3");
  const duel = JSON.stringify(Match.random("sea-battle", { seed: 1 }));
  const files = [tree, othello].flatMap((one) => one.formats.map((format) => one.write(format)));
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (const file of [...files, duel]) {
    for (let round = 0; round < 300; round++) {
      const bytes = Buffer.from(file);
      bytes[below(bytes.length)] = round % 2 ? below(256) : bytes[below(bytes.length)];
      for (const game of read(bytes)) {
        assert.ok(game instanceof Refusal || (game.snapshot() && game.line().length > 0));
      }
    }
  }
});
