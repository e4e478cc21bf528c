// The programs and names in the manual of each release still work.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { execPath } from "node:process";
import { test } from "node:test";

for (const [release, count] of Object.entries({ "0.1.1": 5, "0.2.0": 1 })) {
  test(`the programs of ${release} run`, () => {
    const page = new URL(`../../../tools/promises/${release}/javascript.md`, import.meta.url);
    const programs = [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)];
    assert.equal(programs.length, count);
    const cwd = new URL("..", import.meta.url);
    for (const [, input] of programs) {
      execFileSync(execPath, ["--input-type=module"], { input, cwd });
    }
  });
}
