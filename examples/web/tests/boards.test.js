import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { catalogue } from "grid-games";
import { runnerImport } from "vite";

const { module: cells } = await runnerImport("./src/board/cells.ts", { logLevel: "silent" });

test("in a game that is played by columns, a cell stands for its column", () => {
  const board = { columns: [..."abc"], rows: [..."321"], naming: "column-row" };
  assert.equal(cells.actionAt(board, "b1", ["a", "b"]), "b");
  assert.equal(cells.actionAt(board, "c2", ["a", "b"]), "c");
  assert.equal(cells.actionAt(board, "c2", ["a1", "pass"]), "c2");
  assert.equal(cells.cellOf(board, "b"), "b3");
});

test("outside its translations, the page names no game", async () => {
  const folder = new URL("../src/", import.meta.url);
  const files = await readdir(folder, { recursive: true });
  for (const file of files.filter((file) => /^(?!words).*\.\w+$/.test(file))) {
    const source = await readFile(new URL(file, folder), "utf8");
    for (const { name } of catalogue())
      assert.ok(!source.includes(`"${name}`), `${name} in ${file}`);
  }
});
