import assert from "node:assert/strict";
import { Match } from "grid-games";
import { onPage, PHONE } from "./browser.js";
import {
  button,
  cell,
  cellsSaid,
  centre,
  doubleTap,
  play,
  played,
  resume,
  sees,
  start,
  storedMatch,
} from "./steps.js";

const events = async (page) => (await storedMatch(page)).snapshot().events.length;

/** Whatever is under the finger after the first tap, the second must press nothing. */
async function assertOneTap(page, locator) {
  await page.clock.install();
  await page.evaluate(() => {
    window.pressed = 0;
    document.body.addEventListener("pointerdown", () => (window.pressed += 1), true);
  });
  await doubleTap(page, locator);
  assert.equal(await page.evaluate(() => window.pressed), 1);
}

function onPhone(name, work) {
  onPage(name, work, PHONE);
}

onPhone("a double tap on Start does not go on to the sheet", async (page) => {
  await page.locator("[value=sea-battle]").check();
  await assertOneTap(page, button(page, "Start"));
  assert.ok((await storedMatch(page)).waitsFor("first"));
});

onPhone("a double tap on the hand-over fires no shot", async (page) => {
  await resume(page, played(Match.random("planes", { seed: 1 }), "A1"));
  await assertOneTap(page, page.locator(".hand-over > button"));
  assert.equal(await events(page), 1);
});

onPhone("a double tap on a cell does not pass the hand-over", async (page) => {
  await resume(page, Match.random("planes", { seed: 1 }));
  await page.locator(".hand-over > button").click();
  await assertOneTap(page, cell(page, "I5"));
  await sees(page, ".hand-over", "I5");
});

onPhone("a double tap spends no bomb in solo", async (page) => {
  const match = new Match("planes-solo", { rules: { repeats: "wasted" } });
  match.request("first", { type: "resign" });
  await resume(page, match);
  await assertOneTap(page, button(page, "Play again"));
  assert.equal(await events(page), 0);
  await doubleTap(page, cell(page, "A1"), 0);
  assert.equal(await events(page), 1);
});

onPhone("a double tap on an opening's choice plays no stone", async (page) => {
  await resume(page, played(new Match("gomoku", { rules: { opening: "swap2" } }), "h8 h9 i9"));
  await assertOneTap(page, button(page, "take white"));
  assert.equal(await events(page), 4);
});

onPhone("a double tap records one answer on paper", async (page) => {
  await page.evaluate(() => (location.hash = "sheet"));
  await sees(page, ".lead", "Playing on paper?");
  await start(page, ["planes"]);
  await play(page, "E5");
  await assertOneTap(page, button(page, "miss"));
  assert.deepEqual(await cellsSaid(page, "miss"), ["E5"]);
});

onPhone("a button that stays where it is can be tapped twice", async (page) => {
  await resume(page, played(new Match("reversi"), "f5 d6 c3"));
  await page.clock.install();
  await doubleTap(page, button(page, "Undo"));
  assert.equal(await events(page), 1);
});

onPhone(
  "on points smaller than a fingertip, a tap previews and a second confirms",
  async (page) => {
    await resume(page, new Match("gomoku"));
    const tap = async (name) =>
      page.touchscreen.tap(...Object.values(await centre(cell(page, name))));
    await tap("h8");
    await sees(page, ".confirm", "Tap h8 again");
    await tap("h9");
    assert.deepEqual([await cellsSaid(page, "chosen"), await events(page)], [["h9"], 0]);
    await tap("h9");
    assert.deepEqual(await cellsSaid(page, "black"), ["h9"]);
  },
);
