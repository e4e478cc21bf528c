// Serves the built page on loopback, and opens it in the Chromium on PATH or in CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
export const [address] = server.resolvedUrls.local;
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
after(() => Promise.all([browser.close(), server.close()]));

/** Every run deals the same layouts. */
function fixSeeds() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, index) => (bytes[index] = state = (state * 48271) % 0x7fffffff));
    return bytes;
  };
}

/** Runs `work` on a first visit. An uncaught error, or a request to another site, fails it. */
export async function visit(options, work, url = address) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on(
    "request",
    (request) => request.url().includes(new URL(address).host) || faults.push(request.url()),
  );
  context.setDefaultTimeout(60_000);
  await context.addInitScript(fixSeeds);
  try {
    const page = await context.newPage();
    await page.goto(url);
    await work(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function onPage(name, work, options = DESKTOP) {
  test(name, () => visit(options, work));
}
