import assert from "node:assert/strict";
import { load, onPage } from "./browser.js";
import { button, play, sees, start, tab, texts } from "./steps.js";

/** Starts a game, after which time passes only when the test says. */
async function startStill(page, choices) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await start(page, choices);
  await page.clock.runFor(1500);
}

async function clocksAfter(page, seconds) {
  await page.clock.runFor(seconds * 1000);
  return texts(page, "time");
}

onPage(
  "a clock runs for the mover while the game is on the screen, and its flag falls",
  async (page) => {
    await startStill(page, ["gomoku", "person", "3 min + 2 s"]);
    assert.deepEqual(await clocksAfter(page, 9), ["2:50", "3:00"]);
    await play(page, "h8");
    assert.deepEqual(await clocksAfter(page, 20.5), ["2:52", "2:40"]);
    await tab(page, "Library");
    await page.locator(".kept").waitFor();
    await page.clock.fastForward(3_600_000);
    await tab(page, "Play");
    await page.locator(".table").waitFor();
    assert.deepEqual(await clocksAfter(page, 10), ["2:52", "2:30"]);
    await load(page);
    assert.deepEqual(await texts(page, "time"), ["2:52", "2:30"]);
    await page.clock.fastForward(150_000);
    await sees(page, ".status.over", "Player 1 winsOn time.");
  },
);

onPage("nobody is charged for placing or for passing the screen", async (page) => {
  await startStill(page, ["planes", "person", "30 s a move"]);
  for (const name of ["1", "Ready", "2", "Ready", "1"]) {
    await page.clock.fastForward(60_000);
    await button(page, name === "Ready" ? name : `I am Player ${name}: show my sheet`).click();
  }
  assert.deepEqual(await clocksAfter(page, 5.5), ["0:25", "0:30"]);
});
