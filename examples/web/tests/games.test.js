import assert from "node:assert/strict";
import { catalogue } from "grid-games";
import { DESKTOP, load, onPage, PHONE, SIDEWAYS } from "./browser.js";
import { assertFits, assertInSight, button, cell, sees, start, storedMatch } from "./steps.js";

/** Chooses the first open cell until the game is over, and returns the cells. The board must stand still. */
async function playOut(page, window) {
  const [clicked, places] = [[], new Set()];
  for (;;) {
    const next = await page.waitForFunction(() => {
      if (document.querySelector(".shield")) return undefined;
      const board = JSON.stringify(
        document.querySelector(".in-play .field").getBoundingClientRect(),
      );
      if (document.querySelector(".status.over")) return { board };
      const open = document.querySelector(".cell.open");
      return open && { board, name: open.dataset.cell, ...open.getBoundingClientRect().toJSON() };
    });
    const { board, name, x, y, width } = await next.jsonValue();
    assert.equal(places.add(board).size, 1, `the board has moved: ${[...places]}`);
    if (!name) return clicked;
    const point = [x + width / 2, y + width / 2];
    await (window.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    if (window.hasTouch && width < 28) await page.touchscreen.tap(...point);
    await page.waitForFunction(
      (name) => !document.querySelector(`.open[data-cell="${name}"]`),
      name,
    );
    clicked.push(name);
  }
}

for (const [size, window] of Object.entries({
  phone: PHONE,
  "phone held sideways": SIDEWAYS,
  desktop: DESKTOP,
})) {
  for (const game of catalogue()) {
    onPage(
      `${game.name} is played to its end against a bot on a ${size}`,
      async (page) => {
        await assertFits(page);
        await start(page, [game.name, "easy"]);
        if (game.hides) await button(page, "Ready").click();
        await assertInSight(page, ".in-play .board");
        if (game.hides) await assertInSight(page, ".aside .board");
        const clicked = await playOut(page, window);

        const { result, events } = (await storedMatch(page)).snapshot("first");
        const own = events.filter(({ seat, action }) => seat === "first" && action !== "pass");
        assert.deepEqual(
          own.map(({ action }) => action),
          clicked,
        );
        const headline = { first: "You win!", second: "You lose" }[result.outcome.win] ?? "A draw";
        await sees(page, ".status strong", headline);
        await assertFits(page);

        await button(page, "Review").click();
        await page.locator(".moves").waitFor();
        assert.equal(await page.locator(".move").count(), events.length);
        await assertFits(page);
      },
      window,
    );
  }
}

onPage("every preset in the catalogue starts, and the bot can begin", async (page) => {
  for (const game of catalogue()) {
    for (const preset of game.presets) {
      await start(page, [game.name, preset.name, "easy", "second"]);
      if (game.hides) await button(page, "Ready").click();
      await sees(page, ".status strong", "Your turn");
      const match = await storedMatch(page);
      assert.deepEqual([match.rules.name, match.rules.presetName], [game.name, preset.name]);
      assert.equal(match.snapshot().events[0].seat, "first");
      await button(page, "New game").click();
    }
  }
});

for (const [rank, usesHint] of [
  ["Rank: Hacker", false],
  ["Rank, with hints: Hacker", true],
]) {
  onPage(`three bombs in solo planes give "${rank}"`, async (page) => {
    await start(page, ["planes", "solo"]);
    if (usesHint) await button(page, "Hint").click();
    await load(page);
    const match = await storedMatch(page);
    match.end("abort");
    for (const { head } of match.snapshot().boards[0].pieces) await cell(page, head).click();
    await sees(page, ".status.over", rank);
    await button(page, "Play again").click();
    await sees(page, ".status", "Shots: 0.");
  });
}
