// The programs and names in the manual of each release still work.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { execPath } from "node:process";
import { test } from "node:test";

const page = new URL("../../../tools/promises/0.1.1/javascript.md", import.meta.url);
const programs = [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)];

test("the programs of 0.1.1 run", () => {
  assert.equal(programs.length, 5);
  for (const [, input] of programs) {
    execFileSync(execPath, ["--input-type=module"], { input, cwd: new URL("..", import.meta.url) });
  }
});
