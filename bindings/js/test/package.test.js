// The tarball, as a stranger gets it, with no bundler.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { EXPECTED, install, project, run, shownIn } from "./project.js";

const write = (name, text) => writeFileSync(join(project, name), text);

before(() => {
  install();
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  run(`node ${tsc} --strict --target es2022 --module nodenext use.ts`);
});

test("it type-checks in strict mode, and runs in Node", () => {
  const script = "console.log(await(await(import('./use.js'))).use())";
  assert.equal(run(`node --input-type=module -e ${script}`), EXPECTED);
});

test("it can be required", () => {
  assert.equal(run("node -p new(require('grid-games').Match)('reversi').turn"), "first");
});

test("it runs from a plain script, under the manual's content security policy", async () => {
  const entry = "./node_modules/grid-games/dist/index.js";
  const use = readFileSync(join(project, "use.js"), "utf8").replace("grid-games", entry);
  write("plain.js", `${use} document.body.innerHTML = "<output>" + (await use());`);
  write("plain.html", `<body><script type="module" src="plain.js"></script>`);
  const under = (policy) => shownIn("plain.html", { "content-security-policy": policy });
  assert.equal(await under("script-src 'self' 'wasm-unsafe-eval'"), EXPECTED);
  assert.match(await under("script-src 'self'"), /WebAssembly/);
});
