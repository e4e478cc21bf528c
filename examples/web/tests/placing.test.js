import assert from "node:assert/strict";
import { Match } from "grid-games";
import { DESKTOP, load, onPage, PHONE } from "./browser.js";
import {
  assertInSight,
  button,
  cell,
  cellsSaid,
  centre,
  resume,
  sees,
  start,
  storedMatch,
} from "./steps.js";

/** Comes back to a game with these pieces on the sheet. */
async function arrange(page, game, rules, pieces) {
  const match = new Match(game, { rules });
  match.request("first", { type: "sheet", pieces });
  match.request("second", { type: "layout" });
  await resume(page, match, { seat: "second", level: "easy" });
}

async function sheet(page) {
  return (await storedMatch(page))
    .snapshot("first")
    .boards[0].pieces.map(({ name }) => name)
    .sort();
}

async function byMouse(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await page.mouse.move(...Object.values(await centre(cell(page, to))), { steps: 3 });
  await page.mouse.up();
}

async function byTouch(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(cell(page, from)));
  if (from !== to) await touch("touchMove", await centre(cell(page, to)));
  await touch("touchEnd");
}

for (const [means, drag, window] of [
  ["mouse", byMouse, DESKTOP],
  ["touch", byTouch, PHONE],
]) {
  onPage(
    `ships are dragged and turned by ${means}`,
    async (page) => {
      await arrange(page, "sea-battle", { fleet: "3,1" }, ["A1-A3", "J10"]);
      await drag(page, "A2", "E5");
      assert.deepEqual(await sheet(page), ["E4-E6", "J10"]);
      await drag(page, "E5", "E5");
      assert.deepEqual(await sheet(page), ["D5-F5", "J10"]);

      await drag(page, "J10", "E6");
      await sees(page, ".status .fault", "touch");
      assert.deepEqual(await cellsSaid(page, "in the way"), ["D5", "E5", "F5"]);
      assert.ok(await button(page, "Ready").isDisabled());
      assert.deepEqual(await sheet(page), ["D5-F5", "J10"]);
      await drag(page, "E6", "E7");
      assert.deepEqual(await sheet(page), ["D5-F5", "E7"]);
    },
    window,
  );

  onPage(
    `a plane is dragged and turned by ${means}, and stays on the sheet`,
    async (page) => {
      await arrange(page, "planes", { planes: 1 }, ["A3-up"]);
      await drag(page, "A3", "J10");
      assert.deepEqual(await sheet(page), ["G8-up"]);
      await drag(page, "H8", "H8");
      assert.deepEqual(await sheet(page), ["H9-right"]);
    },
    window,
  );
}

onPage("a ship is moved and turned by keyboard", async (page) => {
  await arrange(page, "sea-battle", { fleet: "3" }, ["A1-A3"]);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await cell(page, "A2").focus();
  await press("Enter ArrowDown ArrowDown ArrowRight r Enter");
  assert.deepEqual(await sheet(page), ["B3-D3"]);
  await press("Enter ArrowRight Escape");
  await button(page, "Ready").click();
  assert.deepEqual(await sheet(page), ["B3-D3"]);
});

onPage("shuffling gives another whole sheet, which a reload keeps", async (page) => {
  await start(page, ["sea-battle"]);
  const first = await cellsSaid(page, "body");
  await button(page, "Shuffle").click();
  const second = await cellsSaid(page, "body");
  assert.notDeepEqual(second, first);
  assert.equal(second.length, 20);
  await load(page);
  assert.deepEqual(await cellsSaid(page, "body"), second);
});

onPage("Esc puts a piece back while a button has the focus", async (page) => {
  await arrange(page, "sea-battle", { fleet: "3,1" }, ["A1-A3", "J10"]);
  await byMouse(page, "J10", "B2");
  await button(page, "Shuffle").focus();
  assert.ok(await button(page, "Ready").isDisabled());
  await page.keyboard.press("Escape");
  assert.ok(await button(page, "Ready").isEnabled());
});

onPage(
  "the rule that ships may not touch is in sight while they are placed",
  async (page) => {
    await start(page, ["sea-battle"]);
    await sees(page, ".status", "Ships may not touch, even at a corner.");
    await assertInSight(page, ".status p");
    await assertInSight(page, ".placing .board");
  },
  PHONE,
);

onPage("a well-hidden layout is a whole one, which can still be changed", async (page) => {
  await start(page, ["sea-battle"]);
  const first = await cellsSaid(page, "body");
  await button(page, "Hide well").click();
  const hidden = await cellsSaid(page, "body");
  assert.notDeepEqual(hidden, first);
  assert.equal(hidden.length, 20);
  assert.ok((await storedMatch(page)).waitsFor("first"));
});
