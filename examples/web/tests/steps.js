// What a person does and sees.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Match } from "grid-games";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.locator(`:is(.in-play, .placing) [data-cell="${name}"]`);
export const label = (page, name) => cell(page, name).getAttribute("aria-label");
export const sees = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();
export const stored = (page, key) =>
  page.evaluate((key) => localStorage.getItem(`grid-games.${key}`), key);

export async function storedMatch(page) {
  return Match.load(JSON.parse(await stored(page, "play")).match);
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
  await page.getByRole("link", { name: "Review", exact: true }).click();
  if (
    !(await page
      .locator("textarea, .table")
      .first()
      .evaluate((node) => node.matches("textarea")))
  ) {
    await button(page, "Open another").click();
  }
  await page.locator("textarea").fill(text);
  await button(page, "Open").click();
  await page.locator(".table, .notice > *").first().waitFor();
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, "the page scrolls sideways");
}
