import assert from "node:assert/strict";
import { Match, read } from "grid-games";
import { DESKTOP, load, onPage } from "./browser.js";
import {
  button,
  cell,
  cellsSaid,
  confirmed,
  downloaded,
  label,
  play,
  played,
  resume,
  sees,
  start,
  storedMatch,
} from "./steps.js";

onPage(
  "discs flip, the last move is marked, and undo takes it back",
  async (page) => {
    await start(page, ["reversi", "person"]);
    assert.deepEqual(await cellsSaid(page, "flips 1"), ["d3", "c4", "f5", "e6"]);
    await play(page, "f5");
    assert.equal(await label(page, "f5"), "f5, black, last move");
    const animation = (disc) => getComputedStyle(disc).animationName;
    assert.equal(await cell(page, "e5").locator(".black").evaluate(animation), "flip");
    await button(page, "Undo").click();
    assert.deepEqual(await cellsSaid(page, "black"), ["e4", "d5"]);
  },
  { ...DESKTOP, reducedMotion: "no-preference" },
);

onPage("a forbidden point is shown and refused, and a winning line is drawn", async (page) => {
  await start(page, ["gomoku", "renju", "person"]);
  await play(page, "g8 a1 i8 a2 h7 a3 h9 a4");
  assert.deepEqual(await cellsSaid(page, "forbidden"), ["h8"]);
  await play(page, "h8");
  await sees(page, ".notice", "double three");
  await play(page, "o15 a5");
  await sees(page, ".status.over", "Player 2 wins");
  assert.deepEqual(await cellsSaid(page, "winning line"), ["a5", "a4", "a3", "a2", "a1"]);
  assert.equal(await page.locator(".five").count(), 1);
});

onPage("an opening's decisions are buttons, with a prompt until it is over", async (page) => {
  await start(page, ["gomoku", "person"], { opening: "swap2" });
  await play(page, "h8 h9");
  await sees(page, ".status", "Place an opening stone: black.");
  await play(page, "i9");
  await sees(page, ".status", "Choose how the opening goes on.");
  await button(page, "take black").click();
  assert.equal((await storedMatch(page)).snapshot().seats[1].color, "black");
  assert.doesNotMatch(await page.locator(".status").textContent(), /opening/);
});

onPage(
  "red and black stones keep their colours under any option, and signs show on red",
  async (page) => {
    await start(page, ["gomoku", "red-black", "person"], { size: "12" });
    await play(page, "e5 a1 e6 a2 e7 a3 e8 a4 e9");
    assert.deepEqual(await cellsSaid(page, "black"), ["a4", "a3", "a2", "a1"]);
    assert.equal(await label(page, "e9"), "e9, red, last move, winning line");
    const isRed = (color) => color.match(/\d+/g)[0] > 2 * color.match(/\d+/g)[1];
    const paint = (selector, property) =>
      page
        .locator(selector)
        .last()
        .evaluate((node, name) => getComputedStyle(node)[name], property);
    assert.ok(!isRed(await paint(".five path", "stroke")));
    assert.ok(!isRed(await paint(".sign.last", "backgroundColor")));
  },
);

onPage("a pass is told until its player has moved again", async (page) => {
  await resume(page, played(new Match("reversi"), "d3 c3 b3 b2 f5 a3 a1"));
  await play(page, "c1");
  await sees(page, ".latest", "Player 2: c1 · Player 1: pass");
  await play(page, "e3");
  await sees(page, ".latest", "Player 1: pass · Player 2: e3");
});

onPage("a score that is not the count of discs is explained", async (page) => {
  await resume(page, played(new Match("reversi"), "d3 c3 b3 d2 e1 d6 d7 e3 f4"));
  await sees(page, ".status", "Empty squares go to the winner: 64 : 0.");
});

onPage("a hint is three moves, and reversi's weights load only for it", async (page) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const hasWeights = () => fetched.some((url) => url.includes("weights"));
  await start(page, ["reversi", "easy", "second"]);
  await sees(page, ".status", "Your turn");
  assert.ok(!hasWeights());
  await button(page, "Hint").click();
  await page.locator(".advice li").first().waitFor();
  assert.ok(hasWeights());
  const moves = await page.locator(".advice li strong").allTextContents();
  assert.deepEqual(moves.toSorted(), (await storedMatch(page)).legalActions().toSorted());
  await sees(page, ".advice li span", / discs$/);
  assert.deepEqual(await cellsSaid(page, "hint 3"), [moves[2]]);
});

onPage("the heat map has each cell's chance as a number", async (page) => {
  await start(page, ["planes", "solo"]);
  await button(page, "Heat map").click();
  await page.locator(".sign.heat").first().waitFor();
  const chance = (await storedMatch(page)).heat({ seat: "first" }).chances[2][2];
  assert.equal(await cell(page, "C3").textContent(), (chance * 100).toFixed(0));
  assert.equal(await label(page, "A1"), "A1, empty");
  await button(page, "Heat map").click();
  assert.equal(await page.locator(".sign.heat").count(), 0);
});

onPage("a bot thinks in a worker, which Stop and Undo end", async (page) => {
  await start(page, ["gomoku", "expert"]);
  for (const [name, events] of [
    ["Undo", 0],
    ["Stop", 1],
  ]) {
    // The worker's script is held back, so the bot is at work for as long as the test needs.
    await page.context().route("**/worker*", () => {});
    await Promise.all([
      page.context().waitForEvent("request", (request) => request.url().includes("worker")),
      play(page, "h8"),
    ]);
    await page.evaluate(() => {
      const { terminate } = Worker.prototype;
      window.ended = new Promise((resolve) => {
        Worker.prototype.terminate = function () {
          resolve(terminate.call(this));
        };
      });
    });
    await button(page, name).click();
    await page.evaluate(() => window.ended);
    assert.equal((await storedMatch(page)).snapshot().events.length, events);
  }
  await page.context().unrouteAll();
  await button(page, "Go on").click();
  await sees(page, ".status", "Your turn");
  assert.equal((await cellsSaid(page, "white")).length, 1);
});

onPage("a game is played by keyboard", async (page) => {
  await start(page, ["reversi", "person"]);
  await page.locator("header button").focus();
  for (const key of ["Tab", "ArrowUp", "Enter", "ArrowLeft", "Space"])
    await page.keyboard.press(key);
  await sees(page, "[role=status]", "Player 2: c3");
  assert.equal(await page.locator(".cell[tabindex='0']").count(), 1);
});

onPage("a download reads back as the same game", async (page) => {
  await start(page, ["reversi", "anti", "person"]);
  await play(page, "f5 d6 c3");
  await button(page, "Download").click();
  const record = (await storedMatch(page)).record();
  for (const format of ["JSON", "SGF", "GGF"]) {
    const [tree] = read(await downloaded(page, format));
    assert.deepEqual(tree.toMatch().record(), record, format);
  }
});

onPage("giving up asks first, and says who does", async (page) => {
  await start(page, ["reversi", "person"]);
  await play(page, "f5");
  await button(page, "Give up").click();
  assert.ok(!(await storedMatch(page)).isOver);
  assert.equal(await confirmed(page, "Give up"), "Does Player 2 give up this game?");
  await sees(page, ".status.over", "Player 2 gave up.");
});

onPage(
  "the theme follows the system, until another is chosen",
  async (page) => {
    const scheme = () =>
      page.locator("html").evaluate((root) => getComputedStyle(root).colorScheme);
    assert.equal(await scheme(), "dark");
    await button(page, "Light theme").click();
    await load(page);
    assert.equal(await scheme(), "light");
  },
  { ...DESKTOP, colorScheme: "dark" },
);
