// The tarball through each bundler as it comes. Every case checks that the weights arrive.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { EXPECTED, install, project, run, shownAt, shownIn } from "./project.js";

const IN_PAGE_AND_WORKER = `${EXPECTED}, ${EXPECTED}`;

before(() => install("vite7@npm:vite@7", "vite8@npm:vite@8", "esbuild@0", "bun@1"));

for (const [command, bundle] of [
  ["esbuild --bundle --log-level=error --platform=node --format=esm", "main.mjs"],
  ["esbuild --bundle --log-level=error --platform=node --format=cjs", "main.cjs"],
  ["bun build --target=node", "main.mjs"],
]) {
  test(`the one file of "${command}" runs in Node`, (t) => {
    const alone = mkdtempSync(join(tmpdir(), "bundle-"));
    t.after(() => rmSync(alone, { recursive: true }));
    run(`npx ${command} main.js --outfile=${join(alone, bundle)}`);
    assert.equal(run(`node ${bundle}`, alone), EXPECTED);
  });
}

test("esbuild's bundles run in a page and in a worker", async () => {
  run("npx esbuild --bundle --log-level=error --format=esm --outdir=esbuilt page.js worker.js");
  cpSync(join(project, "index.html"), join(project, "esbuilt", "index.html"));
  assert.equal(await shownIn("esbuilt/index.html"), IN_PAGE_AND_WORKER);
});

for (const version of ["vite7", "vite8"]) {
  const vite = () =>
    import(pathToFileURL(join(project, "node_modules", version, "dist/node/index.js")));
  const address = { host: "127.0.0.1", port: 0 };

  test(`${version}'s dev server runs it in a page and in a worker`, async (t) => {
    const { createServer } = await vite();
    const server = await createServer({ root: project, server: address, logLevel: "error" });
    // Vite sets this, and the builds would inherit it.
    t.after(() => server.close().then(() => delete process.env.NODE_ENV));
    await server.listen();
    assert.equal(await shownAt(server.resolvedUrls.local[0]), IN_PAGE_AND_WORKER);
  });

  test(`${version}'s build runs in a page and in a worker`, async () => {
    run(`node node_modules/${version}/bin/vite.js build --logLevel error --base ./`);
    assert.equal(await shownIn("dist/index.html"), IN_PAGE_AND_WORKER);
  });
}
