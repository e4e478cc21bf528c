import assert from "node:assert/strict";
import { read } from "grid-games";
import { onPage } from "./browser.js";
import { button, downloaded, paste, sees, start, storedMatch, texts } from "./steps.js";

onPage("a file of several games is explored beside the board", async (page) => {
  await paste(page, "f5d6c3\nf5f6\nd3c5f6\n");
  await button(page, "Back").click();
  await button(page, "Back").click();
  await sees(page, ".explorer tbody th", "f6");
  assert.deepEqual(await texts(page, ".explorer tbody td:nth-of-type(1)"), ["2", "1"]);
  await page.locator(".explorer th button", { hasText: "d6" }).click();
  await sees(page, ".explorer tbody th", "c3");
  await page.locator(".explorer td button", { hasText: "3" }).click();
  await sees(page, ".moves", "d3");
});

onPage("a review and a diagram can be downloaded", async (page) => {
  await paste(page, "d3c3b3d2e1d6d7e3f4");
  const [tree] = read(await downloaded(page, "Save the review"));
  assert.match(tree.line()[8].comment, /^A mistake/);
  await button(page, "Download").click();
  assert.equal(String(await downloaded(page, "Picture")), tree.draw());
});

onPage("a game begins from even moves", async (page) => {
  await start(page, ["gomoku", "person", "4 even moves"]);
  assert.equal((await storedMatch(page)).record().actions.length, 4);
});

onPage("a game begins from a line of a list", async (page) => {
  await page.locator('[type=radio][value="From a list"]').check();
  const list = { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("f5d6c3d3\n") };
  await page.locator("[type=file]").setInputFiles(list);
  await start(page, ["reversi", "person"]);
  assert.deepEqual((await storedMatch(page)).record().actions, ["f5", "d6", "c3", "d3"]);
});
