// The processor time of `read` for more and more games, each in a process of its own.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { read, Tree } from "grid-games";

const GAME = "(;GM[4]SZ[15];B[hh];W[ii])\n";
const games = Number(process.argv[2]);

if (games) {
  // The first call warms the compiler up.
  read(GAME.repeat(1000));
  const start = process.cpuUsage();
  const trees = read(GAME.repeat(games));
  const { user, system } = process.cpuUsage(start);
  if (trees.filter((tree) => tree instanceof Tree).length !== games) throw new Error("a misread");
  console.log(`${games} games: ${((user + system) / games).toFixed(1)} µs each`);
} else {
  for (const count of ["5000", "20000", "80000"]) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), count], { stdio: "inherit" });
  }
}
