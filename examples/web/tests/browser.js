// Opens the built page in the Chromium on PATH or in CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { address } from "./server.js";

export { address };
const TOUCH = { hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 640 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 640, height: 360 }, ...TOUCH };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/** Every run deals the same layouts. */
function fixSeeds() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, index) => (bytes[index] = state = (state * 48271) % 0x7fffffff));
    return bytes;
  };
}

/** Opens a window, or reloads one, and waits until the page is drawn. */
export async function load(page, url) {
  await (url ? page.goto(url) : page.reload());
  await page.locator("main > *").first().waitFor();
  return page;
}

/** Runs `work` on a first visit. An uncaught error, or a request to another site, fails it. */
export async function visit(options, work, url = address) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on(
    "request",
    (request) => request.url().includes(new URL(url).host) || faults.push(request.url()),
  );
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  await context.addInitScript(fixSeeds);
  try {
    await work(await load(await context.newPage(), url));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function onPage(name, work, options = DESKTOP) {
  test(name, () => visit(options, work));
}
