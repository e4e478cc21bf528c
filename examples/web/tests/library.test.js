import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { read } from "grid-games";
import { address, load, onPage } from "./browser.js";
import {
  BRANCHED,
  button,
  cellsSaid,
  comeBackTo,
  confirmed,
  downloaded,
  idOf,
  paste,
  play,
  records,
  secondWindow,
  sees,
  start,
  stored,
  storedMatch,
  tab,
  texts,
} from "./steps.js";

const RELEASED = JSON.parse(await readFile(new URL("released.json", import.meta.url)));
const LIBRARY = JSON.parse(
  await readFile(new URL("../../../tools/promises/0.2.0/page.json", import.meta.url)),
);
const actions = async (page) => (await storedMatch(page)).record().actions;

async function assertShows(page, cells) {
  await page.locator(".in-play").waitFor();
  for (const [mark, names] of Object.entries(cells)) {
    assert.deepEqual(await cellsSaid(page, mark), names, `${page.url()}: ${mark}`);
  }
}

/** Makes a window's writes fail, as a full disk does, or lets them through again. */
function setFull(page, isFull) {
  return page.evaluate((isFull) => {
    window.put ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = isFull ? refuse : window.put;
  }, isFull);
}

/** A window that hears nothing from the others, like one that the browser has put to sleep. */
async function deafWindow(page) {
  await records(page);
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  return load(deaf, page.url());
}

for (const [game, move] of Object.entries({
  reversi: "f5",
  gomoku: "h8",
  planes: "A1",
  "sea-battle": "A1",
})) {
  onPage(`a reload finds ${game} as it was`, async (page) => {
    await start(page, [game, "easy"]);
    if (move === "A1") await button(page, "Ready").click();
    await sees(page, ".status", "Your turn");
    await play(page, move);
    await sees(page, ".status", "Your turn");
    const before = await page.locator("main").ariaSnapshot();
    assert.match(before, new RegExp(`${move}, (black|white|miss|hit|down)`));
    await load(page);
    assert.equal(await page.locator("main").ariaSnapshot(), before);
  });
}

onPage(
  "starting or opening a game replaces none, and each tab opens on its latest",
  async (page) => {
    await start(page, ["reversi", "person"]);
    await play(page, "f5");
    await button(page, "Review").click();
    await play(page, "f6");
    await paste(page, BRANCHED);
    for (const game of ["sea-battle", "planes"]) {
      await page.goto(`${address}#sheet`);
      await start(page, [game]);
    }
    await page.goto(`${address}#new`);
    await start(page, ["gomoku", "person"]);
    await load(page);
    await tab(page, "Review");
    await sees(page, ".seat", "Ada");
    await tab(page, "On paper");
    await page.locator("[data-surface=sky]").waitFor();
    await tab(page, "Play");
    await page.locator("[data-surface=wood]").waitFor();

    await tab(page, "Library");
    await page.locator(".kept").nth(5).waitFor();
    await page.locator(".kept a", { hasText: /Reversi.*Review/ }).click();
    await sees(page, ".moves", "2. f6");
    await page.goBack();
    await page.locator(".kept a", { hasText: /Reversi.*Play ·/ }).click();
    await sees(page, ".latest", "Player 1: f5");
  },
);

onPage(
  "the list shows a game's board, players, result and date, and downloads and deletes it",
  async (page) => {
    await paste(
      page,
      "(;GM[2]PB[Ada]PW[Bo];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec];B[fd])",
    );
    const url = page.url();
    await tab(page, "Library");
    await sees(
      page,
      ".kept",
      new RegExp(`Reversi · OthelloAda – BoAda wins.*${new Date().getFullYear()}`),
    );
    assert.equal(await page.locator(".kept .mark.black").count(), 13);
    await button(page, "Download").click();
    assert.equal(read(await downloaded(page, "SGF"))[0].info.white, "Bo");
    await confirmed(page, "Delete");
    await sees(page, ".lead", "are kept here");
    await page.goto(url);
    await sees(page, "main", "not in this browser's library");
    assert.deepEqual(await records(page), []);
  },
);

onPage("two windows on one game stay in step", async (page) => {
  await start(page, ["reversi", "person"]);
  const other = await secondWindow(page);
  await play(page, "f5");
  await sees(other, ".latest", "f5");
  await button(other, "Hint").click();
  await play(other, "d6");
  await sees(page, ".latest", "d6");
  assert.deepEqual(await actions(page), ["f5", "d6"]);
});

onPage("a stale window overwrites nothing, and catches up", async (page) => {
  await start(page, ["reversi", "person"]);
  const stale = await deafWindow(page);
  await play(page, "f5 d6");
  await records(page);
  await button(stale, "Hint").click();
  await sees(stale, ".notice", "Another window changed this game first.");
  await sees(stale, ".latest", "d6");
  assert.deepEqual(await actions(page), ["f5", "d6"]);
});

onPage("a failed write shows until it is mended, and loses nothing", async (page) => {
  await setFull(page, true);
  await start(page, ["gomoku", "person"]);
  await play(page, "h8 h9");
  await tab(page, "Library");
  await tab(page, "Play");
  await sees(page, ".unsaved", "cannot store the game");
  await setFull(page, false);
  await page.locator(".unsaved").waitFor({ state: "detached" });
  assert.deepEqual(await actions(page), ["h8", "h9"]);

  await setFull(page, true);
  await play(page, "h10");
  await page.locator(".unsaved").waitFor();
  await load(page);
  assert.deepEqual(await actions(page), ["h8", "h9", "h10"]);
});

onPage("moves that could not be stored are kept beside another window's", async (page) => {
  await start(page, ["gomoku", "person"]);
  const other = await secondWindow(page);
  await setFull(page, true);
  await play(page, "a1 a2");
  await page.locator(".unsaved").waitFor();
  await play(other, "h8");
  await sees(page, ".notice", "kept in the library too");
  await setFull(page, false);
  const games = (await records(page)).map(({ text }) => JSON.parse(text).match.actions);
  assert.deepEqual(games.sort(), [["a1", "a2"], ["h8"]]);
});

onPage("a game goes on where the browser has no database", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await load(page);
  await start(page, ["gomoku", "person"]);
  await play(page, "h8");
  await sees(page, ".unsaved", "cannot store the game");
  await load(page);
  assert.deepEqual(await cellsSaid(page, "black"), ["h8"]);
});

onPage("what version 0.1.1 stored opens as it did, once, and so do its links", async (page) => {
  await page.evaluate((slots) => Object.assign(localStorage, slots), RELEASED.storage);
  await load(page);
  for (const [kind, cells] of Object.entries(RELEASED.shown)) {
    await page.goto(address + kind);
    await page.waitForFunction(() => location.hash.includes("/"));
    await assertShows(page, cells);
  }
  await load(page);
  assert.equal((await records(page)).length, 4);
});

onPage("the library of version 0.2.0 opens as it did, and so do its links", async (page) => {
  await page.evaluate(async (stores) => {
    const done = (request) => new Promise((to) => (request.onsuccess = () => to(request.result)));
    await done(indexedDB.deleteDatabase("grid-games"));
    const opening = indexedDB.open("grid-games", 1);
    opening.onupgradeneeded = () => {
      for (const [name, items] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath: "id" });
        for (const item of items) store.put(item);
      }
    };
    (await done(opening)).close();
  }, LIBRARY.stores);
  for (const [link, cells] of Object.entries(LIBRARY.shown)) {
    await page.goto("about:blank");
    await assertShows(await load(page, `${address}#${link}`), cells);
  }
  assert.deepEqual(await records(page, "files"), LIBRARY.stores.files);
});

onPage("a stored game that does not open is kept, and can be downloaded", async (page) => {
  await start(page, ["reversi", "person"]);
  await play(page, "f5 d6");
  const [sound, id] = [JSON.stringify(await stored(page)), await idOf(page)];
  const damaged = [
    ["play", ""],
    ["play", "null"],
    ["play", sound.slice(0, -9)],
    ["play", sound.replace('"d6"', '"a1"')],
    ["play", sound.replace('"version":1', '"version":2')],
    ["play", sound.replace('"bot":null', '"bot":{"seat":"third"}')],
    ["review", '{"tree": 1}'],
    ["paper", '{"game": "reversi"}'],
  ];
  for (const [kind, text] of damaged) {
    await comeBackTo(page, kind, text);
    await sees(page, ".damage", "cannot be opened");
    assert.equal(String(await downloaded(page, "Download")), text);
  }
  await tab(page, "Library");
  await page.locator(".kept a[href$='" + id + "']").waitFor();
  assert.equal((await texts(page, ".library .damage")).length, damaged.length);
});
