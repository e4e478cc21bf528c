// A move with its snapshot in each game, and the reversi solver beside its native portable self.

import { execFileSync } from "node:child_process";
import { Match, Tree } from "grid-games";

const GAMES = 200;
const ENDINGS = 12;
const EMPTIES = 19;

const processorMillis = () => process.cpuUsage().user / 1000;

function randomGame(game, seed) {
  const [match, actions] = [Match.random(game, { seed }), []];
  for (let state = seed + 1; !match.isOver;) {
    const legal = match.legalActions();
    state = (state * 48271) % 2147483647;
    actions.push(legal[state % legal.length]);
    match.play(actions.at(-1));
  }
  return actions;
}

for (const game of ["reversi", "gomoku", "planes", "sea-battle"]) {
  const games = Array.from({ length: GAMES }, (_, seed) => randomGame(game, seed));
  // The first round warms the compiler up.
  const [, ...rounds] = [0, 1, 2, 3].map(() => {
    const matches = games.map((_, seed) => Match.random(game, { seed }));
    const start = processorMillis();
    games.forEach((actions, index) => {
      for (const action of actions) {
        matches[index].play(action);
        matches[index].snapshot(matches[index].turn ?? "first");
      }
    });
    return (processorMillis() - start) / games.flat().length;
  });
  console.log(`${game}: ${rounds.sort((a, b) => a - b)[1].toFixed(3)} ms a move with its snapshot`);
}

const endings = Array.from({ length: ENDINGS }, (_, seed) =>
  Match.random("reversi", { seed, moves: 60 - EMPTIES }),
);
endings[0].solve();
const start = performance.now();
const margins = endings.map((match) => match.solve().margin);
const seconds = (performance.now() - start) / 1000;

const input = endings.map((match) => Tree.fromMatch(match).write("position")).join("");
const command = "run -q --release --example reversi -- solve --portable --table 8 --json -";
const run = (input) => {
  const start = performance.now();
  const output = execFileSync("cargo", command.split(" "), {
    input,
    cwd: "../..",
    encoding: "utf8",
  });
  return [output, (performance.now() - start) / 1000];
};
// A full board takes no search, so its run is the cost of starting.
const full = `${"X".repeat(64)} X\n`;
run(full);
const [[, idle], [output, native]] = [run(full), run(input)];
const scores = output
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).score);
if (String(scores) !== String(margins)) throw new Error("the two solvers disagree");
console.log(
  `solver: ${seconds.toFixed(2)} s, ${((native - idle) / seconds).toFixed(2)} of its native speed`,
);
