import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { address, onPage } from "./browser.js";
import { button, cellsSaid, downloaded, paste, play, sees, start, stored } from "./steps.js";

const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(`grid-games.${key}`, text), [key, text]);

for (const [game, move] of Object.entries({
  reversi: "f5",
  gomoku: "h8",
  planes: "A1",
  "sea-battle": "A1",
})) {
  onPage(`a reload finds ${game} as it was`, async (page) => {
    await start(page, [game, "easy"]);
    if (move === "A1") await button(page, "Ready").click();
    await play(page, move);
    await sees(page, ".status", "Your turn");
    const before = await page.locator("main").ariaSnapshot();
    assert.match(before, new RegExp(`${move}, (black|white|miss|hit|down)`));
    await page.reload();
    assert.equal(await page.locator("main").ariaSnapshot(), before);
  });
}

onPage("a damaged stored game gets a message, and is kept until it is discarded", async (page) => {
  await start(page, ["reversi", "person"]);
  await play(page, "f5 d6");
  const sound = await stored(page, "play");
  const damaged = [
    "",
    "null",
    sound.slice(0, -9),
    sound.replace('"d6"', '"a1"'),
    sound.replace('"version":1', '"version":2'),
    sound.replace('"bot":null', '"bot":{"seat":"third"}'),
  ];
  for (const text of damaged) {
    await store(page, "play", text);
    await page.reload();
    await sees(page, ".damage", "cannot be opened");
    await start(page, ["gomoku", "person"]);
    await play(page, "h8");
    assert.equal(await stored(page, "play"), text);
  }
  await button(page, "Discard").click();
  await page.reload();
  assert.deepEqual(await cellsSaid(page, "black"), ["h8"]);
});

onPage("a damaged review or paper sheet is kept too, and can be downloaded", async (page) => {
  for (const key of ["review", "paper"]) {
    await store(page, key, '{"tree": 1, "game": "reversi"}');
    await page.goto(`${address}#${key}`);
    await page.reload();
    assert.equal(String(await downloaded(page, "Download")), await stored(page, key));
  }
});

onPage("a damaged link gets a message, and changes no stored game", async (page) => {
  await start(page, ["gomoku", "person"]);
  await play(page, "h8");
  await paste(page, "f5d6c3");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const all = () => Promise.all([stored(page, "play"), stored(page, "review")]);
  const before = await all();

  const holding = (text) => `${address}#game=${deflateSync(text).toString("base64url")}`;
  const tree = JSON.stringify(JSON.parse(before[1]).tree);
  const damaged = [
    link.slice(0, -3),
    link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19),
    `${address}#game=`,
    `${address}#game=%3Cb%3E`,
    holding(tree.replace('"d6"', '"a1"')),
    holding(tree + " ".repeat(5 << 20)),
  ];
  for (const url of damaged) {
    await page.goto("about:blank");
    await page.goto(url);
    await sees(page, ".notice", "This link is damaged");
    assert.deepEqual(await all(), before);
  }
});

onPage("a game goes on where the browser stores nothing", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await start(page, ["gomoku", "person"]);
  await sees(page, ".notice", "cannot store the game");
  await play(page, "h8");
  assert.deepEqual(await cellsSaid(page, "black"), ["h8"]);
});
