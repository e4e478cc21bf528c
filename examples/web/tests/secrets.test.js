import assert from "node:assert/strict";
import { Match, Tree } from "grid-games";
import { load, onPage, PHONE } from "./browser.js";
import {
  button,
  cell,
  comeBackTo,
  confirmed,
  downloaded,
  play,
  played,
  resume,
  secondWindow,
  sees,
  start,
  storedMatch,
  tab,
  takeOver,
} from "./steps.js";

const assertNoPiece = async (page) =>
  assert.equal(await page.locator(".field :is(.craft, .piece, .head)").count(), 0);

onPage(
  "two people play a hidden game, and neither sees the other's sheet",
  async (page) => {
    await start(page, ["sea-battle", "person"], { size: "4", fleet: "2", turns: "alternate" });
    for (const number of [1, 2]) {
      await takeOver(page, number);
      await button(page, "Ready").click();
    }
    const match = await storedMatch(page);
    const ships = ["first", "second"].map((seat) => match.snapshot(seat).boards[0].pieces[0].cells);
    const shots = [ships[1][0], ships[0][0], ships[1][1]];
    for (const [turn, shot] of shots.entries()) {
      await takeOver(page, (turn % 2) + 1);
      await load(page);
      await takeOver(page, (turn % 2) + 1);
      assert.equal(await page.locator(".aside .field .craft").count(), 1);
      assert.equal(await page.locator(".in-play .field .craft").count(), 0);
      assert.match(
        await page.locator(`.aside [data-cell=${ships[turn % 2][1]}]`).ariaSnapshot(),
        /body/,
      );
      await cell(page, shot).click();
    }
    await sees(page, ".status.over", "Player 1 wins");

    await button(page, "Play again").click();
    await sees(page, ".hand-over", "Pass the screen: Player 1");
    await assertNoPiece(page);
  },
  PHONE,
);

onPage("a window hands over again after another has played a round", async (page) => {
  await resume(page, Match.random("planes", { seed: 1 }));
  const [number, next] = (await storedMatch(page)).turn === "first" ? [1, 2] : [2, 1];
  await takeOver(page, number);
  const other = await secondWindow(page);
  for (const player of [number, next]) {
    await takeOver(other, player);
    await play(other, "A1");
  }
  await sees(page, ".hand-over", `Pass the screen: Player ${number}`);
  await assertNoPiece(page);
});

async function assertOnlyShots(page) {
  await button(page, "Download").click();
  assert.deepEqual(await page.locator("[role=group] button:text-matches('JSON')").count(), 0);
  assert.match(String(await downloaded(page, "Shots")), /^((A1|B1)=\w+\n){2}$/);
}

onPage("until a hidden game is over, the library and a download have no layout", async (page) => {
  await resume(page, played(Match.random("planes", { seed: 1 }), "A1 B1"));
  const url = page.url();
  await tab(page, "Library");
  await assertOnlyShots(page);
  await assertNoPiece(page);

  await page.goto(url);
  await page.locator(".hand-over > button").click();
  await assertOnlyShots(page);
  assert.ok(await button(page, "Review").isDisabled());
  await confirmed(page, "Give up");
  assert.equal(JSON.parse(await downloaded(page, "JSON")).setup.layouts.length, 2);
});

onPage(
  "the review of an unfinished hidden game shows, probes and shares no layout",
  async (page) => {
    const tree = Tree.fromMatch(played(Match.random("planes", { seed: 1 }), "A1 B1"));
    await comeBackTo(page, "review", { tree });
    await play(page, "E5");
    assert.equal(await page.locator(".move").count(), 2);
    await assertNoPiece(page);
    assert.ok(await button(page, "Share").isDisabled());
    await assertOnlyShots(page);
  },
);
