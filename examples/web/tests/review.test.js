import assert from "node:assert/strict";
import { Tree } from "grid-games";
import { load, onPage, PHONE } from "./browser.js";
import {
  BRANCHED,
  button,
  cellsSaid,
  centre,
  confirmed,
  downloaded,
  label,
  paste,
  play,
  sees,
  start,
  stored,
  storedMatch,
  texts,
} from "./steps.js";

onPage("a pasted game is stepped through, with its variations and new ones", async (page) => {
  await paste(page, BRANCHED);
  assert.deepEqual(await page.locator(".seat bdi").allTextContents(), ["Ada", "Bo"]);
  assert.deepEqual(await cellsSaid(page, "black"), ["h8", "i7"]);
  await button(page, "Back").click();
  await sees(page, ".comment", "The main line");
  assert.equal(await label(page, "h8"), "h8, black, triangle");
  await button(page, "or g9").click();
  assert.deepEqual(await cellsSaid(page, "white"), ["g9"]);

  await page.keyboard.press("ArrowLeft");
  await play(page, "a1");
  await load(page);
  assert.deepEqual(await page.locator(".move").allTextContents(), [
    "1. h8",
    "2. a1",
    "or i8*",
    "or g9",
  ]);
  await button(page, "Play from here").click();
  assert.deepEqual((await storedMatch(page)).record().actions, ["h8", "a1"]);
});

onPage("Back and then Forward stays in a variation", async (page) => {
  await paste(page, BRANCHED);
  await button(page, "or g9").click();
  await play(page, "a1");
  for (const name of ["First move", "Forward", "Forward"]) await button(page, name).click();
  await sees(page, ".move[aria-current=true]", "2. g9");
  await button(page, "Last move").click();
  assert.deepEqual(await cellsSaid(page, "last move"), ["a1"]);
});

onPage("a variation is promoted or deleted, and a comment is edited", async (page) => {
  const sgf = async () =>
    Tree.load((await stored(page)).tree)
      .write("sgf")
      .replace(/\s+(?=[;(])/g, "");
  await paste(page, BRANCHED);
  assert.ok(await button(page, "Delete variation").isDisabled());
  await button(page, "or g9").click();
  await button(page, "Comment").click();
  await page.keyboard.type("Sharper");
  await button(page, "Make main line").click();
  assert.match(await sgf(), /B\[hh\]\(;W\[gg\]C\[Sharper\]/);
  await button(page, "or i8 *").click();
  await button(page, "Forward").click();
  await confirmed(page, "Delete variation");
  await sees(page, ".moves", /^1\. h82\. g9\*$/);
  assert.doesNotMatch(await sgf(), /W\[ih\]/);
});

onPage("a review knows which player was you, and goes on where you gave up", async (page) => {
  await start(page, ["reversi", "easy", "second"]);
  await sees(page, ".status", "Your turn");
  await confirmed(page, "Give up");
  await button(page, "Review").click();
  await load(page);
  assert.deepEqual(await texts(page, ".seat bdi"), ["Bot · easy", "You"]);
  await sees(page, ".status", "You gave up.");
  await button(page, "Hint").click();
  await page.locator(".advice li button").first().click();
  await sees(page, ".move[aria-current=true]", "2. ");
  await button(page, "Play from here").click();
  await sees(page, ".status", "Your turn");
  assert.deepEqual((await stored(page)).bot, { seat: "first", level: "easy" });
  assert.equal((await storedMatch(page)).snapshot().events.length, 3);
});

onPage("a mistake in the list shows the better move on the board", async (page) => {
  // Each side has an open three, so o15 turns a win into a loss however deep the review looks.
  await paste(page, "h8 c3 i8 d3 j8 e3 o15");
  const worst = page.locator(".graph li button", { hasText: "7. o15" });
  assert.match(await worst.textContent(), /Player 1 · better: [gk]8, wins in/);
  assert.equal((await page.locator(".curve").getAttribute("d")).split("L").length, 8);
  await worst.click();
  assert.deepEqual(await cellsSaid(page, "played"), ["o15"]);
  assert.match((await cellsSaid(page, "better")).join(), /^[gk]8$/);
  await button(page, "Forward").click();
  assert.deepEqual(await cellsSaid(page, "last move"), ["o15"]);
});

onPage("a blunder on the first move of a set-up position is found", async (page) => {
  // Black's four wins. Once that is blocked, black has only dead stones on the edge.
  await paste(page, "(;GM[4]SZ[15]AB[ao][bo][co][do]AW[hh][aa][oa]PL[B];B[oo])");
  await sees(page, ".graph li button", "1. o1");
});

onPage(
  "the marks of mistakes in a row stand apart, each over its own move",
  async (page) => {
    const quiet = ["a", "c", "e", "g", "i", "k", "m"].map((column) => `${column}1 ${column}15`);
    await paste(page, `${quiet.join(" ")} h8 a13 i8 c13 j8 o11 o3 o13 o5`);
    await page.locator(".plot button").nth(2).waitFor();
    const plot = await page.locator(".plot").boundingBox();
    const spots = [];
    for (const mark of await page.locator(".plot button").all()) {
      const move = parseInt(await mark.getAttribute("aria-label"));
      const { x, y } = await centre(mark);
      assert.ok(Math.abs(x - plot.x - (plot.width * move) / 23) < 1.5);
      assert.ok(spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) >= 20));
      spots.push({ x, y });
    }
  },
  PHONE,
);

onPage("a download says what it leaves out, the line on the screen above all", async (page) => {
  await paste(page, BRANCHED);
  await button(page, "or g9").click();
  await button(page, "Download").click();
  await downloaded(page, "PSQ");
  await sees(page, ".notice", /leaves out: .*variations.*comments.* make it the main line/);
  await downloaded(page, "SGF");
  assert.deepEqual(await texts(page, ".notice p"), []);
});
