// The tarball, as a stranger gets it: in Node, under strict TypeScript, and through Vite with a worker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

const project = mkdtempSync(join(tmpdir(), "grid-games-"));
const run = (command, cwd = project) => {
  const [program, ...args] = command.split(" ");
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
};
const EXPECTED = "occupied h8 224 -10";

/** The built scripts that hold a part of the module, by their names without the hash. */
async function bundlesWith(part) {
  const { default: packed } = await import(`../dist/generated/${part}.packed.js`);
  const assets = join(project, "dist", "assets");
  const holds = (name) => readFileSync(join(assets, name)).includes(packed);
  return readdirSync(assets)
    .filter(holds)
    .map((name) => name.split("-")[0]);
}

before(() => {
  cpSync(new URL("outside", import.meta.url), project, { recursive: true });
  const tarball = run(
    `npm pack --silent --ignore-scripts --pack-destination ${project}`,
    new URL("..", import.meta.url),
  );
  run(`npm install --silent --no-audit ./${tarball} typescript@5.9 vite@8 playwright-core@1`);
});

after(() => rmSync(project, { recursive: true }));

test("it type-checks in strict mode, and runs in Node", () => {
  run("npx tsc --strict --target es2022 --module nodenext --outDir out use.ts");
  assert.equal(
    run("node --input-type=module -e console.log(await(await(import('./out/use.js'))).use())"),
    EXPECTED,
  );
});

test("it builds with Vite as it comes, and runs in a page and in a worker", async () => {
  const load = (name) => import(pathToFileURL(join(project, "node_modules", name)));
  run("npx vite build --logLevel error");
  assert.deepEqual(await bundlesWith("module_bg"), ["index", "worker"]);
  assert.deepEqual(await bundlesWith("readers"), ["later"]);
  const server = await (
    await load("vite/dist/node/index.js")
  ).preview({ root: project, preview: { port: 0, host: "127.0.0.1" } });
  const { chromium } = await load("playwright-core/index.mjs");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("which chromium"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("output").textContent(), `${EXPECTED}, ${EXPECTED}, f5d6c3`);
  } finally {
    await browser.close();
    await server.close();
  }
});
