// What a person does and sees.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Match } from "grid-games";
import { address, load } from "./browser.js";

export const BRANCHED =
  "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh](;W[ih]C[The main line]TR[hh];B[ii])(;W[gg]))";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.locator(`:is(.in-play, .placing) [data-cell="${name}"]`);
export const label = (page, name) => cell(page, name).getAttribute("aria-label");
export const sees = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();
export const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const idOf = (page) => page.evaluate(() => location.hash.split("/")[1]);
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** The database's records, once every change has arrived. */
export async function records(page, store = "games") {
  // A window that is behind another draws few frames, so this does not wait for one.
  const hasArrived = () => !Object.keys(localStorage).some((key) => /draft/.test(key));
  await page.waitForFunction(hasArrived, undefined, { polling: 10 });
  return page.evaluate(async (store) => {
    const done = (request) => new Promise((to) => (request.onsuccess = () => to(request.result)));
    const database = await done(indexedDB.open("grid-games"));
    const all = await done(database.transaction(store).objectStore(store).getAll());
    database.close();
    return all;
  }, store);
}

/** The record of the game on the screen. */
export async function stored(page) {
  const id = await idOf(page);
  return JSON.parse((await records(page)).find((record) => record.id === id).text);
}

export async function storedMatch(page) {
  return Match.load((await stored(page)).match);
}

/** Comes to the page with a game that version 0.1.1 left. */
export async function comeBackTo(page, kind, game) {
  const text = typeof game === "string" ? game : JSON.stringify(game);
  await page.evaluate((slot) => localStorage.setItem(...slot), [`grid-games.${kind}`, text]);
  await page.goto("about:blank");
  await load(page, `${address}#${kind}`);
}

export function resume(page, match, bot = null) {
  return comeBackTo(page, "play", { version: 1, match, bot, wasHelped: false });
}

export function played(match, moves) {
  for (const move of moves.split(" ")) match.play(move);
  return match;
}

export async function secondWindow(page) {
  await records(page);
  return load(await page.context().newPage(), page.url());
}

export async function confirmed(page, name) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.accept();
    return dialog.message();
  });
  await button(page, name).first().click();
  return asked;
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps a control, and the same spot again after some milliseconds. The page's timers are given just that
 * long, so a slow machine changes nothing. The test must have called `page.clock.install()`.
 */
export async function doubleTap(page, locator, gap = 450) {
  await locator.tap({ trial: true });
  const { x, y } = await centre(locator);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(gap);
  await page.touchscreen.tap(x + 3, y + 3);
  await page.clock.resume();
}

/** Picks radio buttons by value, sets options by name, and starts. */
export async function start(page, choices, options = {}) {
  for (const value of choices) await page.locator(`[type=radio][value="${value}"]`).check();
  if (Object.keys(options).length > 0) await page.getByText("More options").click();
  for (const [name, value] of Object.entries(options)) {
    const field = page.locator(`.option [name=${name}]`);
    await ((await field.evaluate((node) => node.matches("select")))
      ? field.selectOption(value)
      : field.fill(value));
  }
  await page.locator(".go button").click();
  await page.locator(".table, .hand-over").waitFor();
}

export async function play(page, moves) {
  for (const move of moves.split(" ")) await cell(page, move).click();
}

/** The cells of the board in play whose label has some words. */
export function cellsSaid(page, words) {
  const cells = page.locator(`:is(.in-play, .placing) .cell[aria-label*=", ${words}"]`);
  return cells.evaluateAll((nodes) => nodes.map((node) => node.dataset.cell));
}

export async function paste(page, text) {
  await page.evaluate(() => (location.hash = "open"));
  await page.locator(".open textarea").fill(text);
  await button(page, "Open").click();
  await page.locator(".table, .notice p:not(:text('Reading…'))").first().waitFor();
}

/** Drops files, given by name with their bytes. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, base64] of files) {
        data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      }
      return data;
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  // On a desktop it is narrower, by the room that is kept for a scroll bar.
  assert.ok(width <= page.viewportSize().width, "the page scrolls sideways");
}

export async function assertInSight(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const screen = page.viewportSize();
  const isInside = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
  assert.ok(isInside, `${selector} is at ${[x, y, width, height]}`);
}

export async function takeOver(page, number) {
  await sees(page, ".hand-over", `Pass the screen: Player ${number}`);
  assert.equal(await page.locator(".craft, .mark.piece").count(), 0);
  await button(page, `I am Player ${number}: show my sheet`).click();
}
