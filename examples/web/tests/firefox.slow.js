// The main flows in the `firefox-esr` on PATH, or the Firefox that FIREFOX names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { catalogue } from "grid-games";
import { launch } from "puppeteer-core";
import { address } from "./server.js";

const browser = await launch({
  browser: "firefox",
  executablePath:
    process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
  timeout: 120_000,
});
after(() => browser.close());

async function open(context, url) {
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(url);
  await page.waitForSelector("main > *");
  return page;
}

function inFirefox(name, work) {
  test(name, async (t) => {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const [page, faults] = [await open(context, address), []];
    page.on("pageerror", (error) => faults.push(error));
    await work(page, context);
    assert.deepEqual(faults, []);
  });
}

const until = (page, condition, ...args) =>
  page.waitForFunction(condition, { polling: 20 }, ...args);
const sees = (page, selector, text) =>
  until(
    page,
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    selector,
    text,
  );

async function press(page, ...selectors) {
  await page.bringToFront();
  for (const selector of selectors) {
    await until(
      page,
      (at) => !document.querySelector(".shield") && document.querySelector(at),
      selector,
    );
    await page.click(selector);
  }
}
const tool = (label) => `[aria-label="${label}"]:not([aria-disabled=true])`;
const cell = (name) => `.in-play [data-cell=${name}]`;

for (const { name, hides } of catalogue()) {
  inFirefox(`${name} is played to its end against a bot, kept and reviewed`, async (page) => {
    await press(page, `[value=${name}]`, "[value=easy]", tool("Start"));
    if (hides) await press(page, tool("Ready"));
    for (;;) {
      await until(page, () => document.querySelector(".cell.open, .status.over"));
      if (await page.$(".status.over")) break;
      await press(page, ".cell.open");
    }
    const result = await page.$eval(".status strong", (node) => node.textContent);
    await page.reload();
    await sees(page, ".status.over", result);
    await press(page, tool("Review"));
    await page.waitForSelector(".plot");
    await press(page, "[href='#library']");
    await sees(page, ".library", result);
  });
}

inFirefox("two windows stay in step, and a hint has its weights", async (page, context) => {
  await press(page, "[value=person]", tool("Start"), cell("f5"));
  const other = await open(context, await page.evaluate(() => location.href));
  await sees(other, ".latest", "f5");
  await press(other, cell("d6"), tool("Hint"));
  await sees(other, ".advice ol", "discs");
  await sees(page, ".latest", "d6");
});

inFirefox("a double click does not pass the hand-over", async (page) => {
  await press(page, "[value=planes]", "[value=person]", tool("Start"));
  await press(page, ".hand-over > button", tool("Ready"), ".hand-over > button", tool("Ready"));
  await until(page, () => !document.querySelector(".shield"));
  await page.click(".hand-over > button", { count: 2 });
  await sees(page, ".status", "Player 1 to play");
  assert.equal(await page.$(".in-play .mark"), null);
});

inFirefox("a pasted game gets a variation, and its link opens", async (page, context) => {
  await press(page, "[href='#review']", "textarea");
  await page.keyboard.type("f5 d6 c3");
  await press(page, tool("Open"), tool("Back"), cell("c5"), tool("Share"));
  const link = await (await page.waitForSelector("input[readonly]")).evaluate((node) => node.value);
  await sees(await open(context, link), ".moves", "3. c5or c3");
});

inFirefox("a sheet on paper takes an answer and advises", async (page) => {
  await press(page, "[href='#paper']", tool("Start"), cell("E5"), ".answers button");
  await sees(page, ".status", "E5 miss");
  await sees(page, ".status", "Shoot at");
});
