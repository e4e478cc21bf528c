import assert from "node:assert/strict";
import { catalogue } from "grid-games";
import { DESKTOP, onPage, PHONE } from "./browser.js";
import { assertFits, button, cell, sees, start, storedMatch } from "./steps.js";

/** Clicks the first open cell until the game is over, and returns the cells. */
async function playOut(page, window) {
  const clicked = [];
  for (;;) {
    const next = await page.waitForFunction(() => {
      if (document.querySelector(".status.over")) return {};
      const open = document.querySelector(".cell.open");
      open?.scrollIntoView({ block: "nearest" });
      return open && { name: open.dataset.cell, ...open.getBoundingClientRect().toJSON() };
    });
    const { name, x, y, width } = await next.jsonValue();
    if (!name) return clicked;
    const point = [x + width / 2, y + width / 2];
    await (window.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    await page.waitForFunction(
      (name) => !document.querySelector(`.open[data-cell="${name}"]`),
      name,
    );
    clicked.push(name);
  }
}

for (const [size, window] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const game of catalogue()) {
    onPage(
      `${game.name} is played to its end against a bot on a ${size}`,
      async (page) => {
        await assertFits(page);
        await start(page, [game.name, "easy"]);
        if (game.hides) await button(page, "Ready").click();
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
    await page.reload();
    const match = await storedMatch(page);
    match.end("abort");
    for (const { head } of match.snapshot().boards[0].pieces) await cell(page, head).click();
    await sees(page, ".status.over", rank);
    await button(page, "Play again").click();
    await sees(page, ".status", "Shots: 0.");
  });
}

onPage(
  "two people play a hidden game, and neither sees the other's sheet",
  async (page) => {
    await start(page, ["sea-battle", "person"], { size: "4", fleet: "2", turns: "alternate" });
    async function takeOver(number) {
      await sees(page, ".hand-over", `Pass the screen: Player ${number}`);
      assert.equal(await page.locator(".craft, .mark.piece").count(), 0);
      await button(page, `I am Player ${number}: show my sheet`).click();
    }
    for (const number of [1, 2]) {
      await takeOver(number);
      await button(page, "Ready").click();
    }
    const match = await storedMatch(page);
    const ships = ["first", "second"].map((seat) => match.snapshot(seat).boards[0].pieces[0].cells);
    const shots = [ships[1][0], ships[0][0], ships[1][1]];
    for (const [turn, shot] of shots.entries()) {
      await takeOver((turn % 2) + 1);
      await page.reload();
      await takeOver((turn % 2) + 1);
      assert.equal(await page.locator(".aside .field .craft").count(), 1);
      assert.equal(await page.locator(".in-play .field .craft").count(), 0);
      assert.match(
        await page.locator(`.aside [data-cell=${ships[turn % 2][1]}]`).ariaSnapshot(),
        /body/,
      );
      await cell(page, shot).click();
    }
    await sees(page, ".status.over", "Player 1 wins");
  },
  PHONE,
);
