// A stranger's project with the tarball installed, and a browser to look at it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { read } from "grid-games";
import { chromium } from "playwright-core";

const [best] = read("f5d6c3")[0].toMatch().hint({ depth: 4 }).moves;
/** What `use` in `outside` returns, if it has the weights. */
export const EXPECTED = `occupied h8 224 ${best.value}`;

export const project = mkdtempSync(join(tmpdir(), "grid-games-"));
after(() => rmSync(project, { recursive: true }));

export function run(command, cwd = project) {
  const [program, ...args] = command.split(" ");
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio }).trim();
}

export function install(...tools) {
  cpSync(new URL("outside", import.meta.url), project, { recursive: true });
  const pack = `npm pack --silent --ignore-scripts --pack-destination ${project}`;
  const tarball = run(pack, new URL("..", import.meta.url));
  run(["npm install --silent --no-audit", `./${tarball}`, ...tools].join(" "));
}

/** The text of a page's `output`, or its first uncaught error. */
export async function shownAt(url) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("which chromium"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const failed = new Promise((resolve) => page.on("pageerror", resolve)).then(String);
    await page.goto(url);
    return await Promise.race([page.locator("output").textContent(), failed]);
  } finally {
    await browser.close();
  }
}

/** The same for a file of the project, from a server that knows nothing but files. */
export async function shownIn(file, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(join(project, url)).catch(() => undefined);
    const type = url.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await shownAt(`http://127.0.0.1:${server.address().port}/${file}`);
  } finally {
    server.close();
  }
}
