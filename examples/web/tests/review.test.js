import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { read, Tree } from "grid-games";
import { DESKTOP, onPage, PHONE, visit } from "./browser.js";
import {
  assertFits,
  button,
  cellsSaid,
  drop,
  label,
  paste,
  play,
  sees,
  stored,
  storedMatch,
} from "./steps.js";

const BRANCHED = "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh](;W[ih]C[The main line]TR[hh];B[ii])(;W[gg]))";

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
  await page.reload();
  assert.deepEqual(await page.locator(".move").allTextContents(), [
    "1. h8",
    "2. a1",
    "or i8*",
    "or g9",
  ]);
  await button(page, "Play from here").click();
  assert.deepEqual((await storedMatch(page)).record().actions, ["h8", "a1"]);
});

onPage(
  "a game is pasted from the clipboard anywhere on the page",
  async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText("f5d6c3"));
    await page.keyboard.press("ControlOrMeta+v");
    await sees(page, ".move[aria-current=true]", "3. c3");
  },
  { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
);

onPage(
  "each sample file that is dropped shows the position that the package reads",
  async (page) => {
    const folder = new URL("../../tests/fixtures/inputs/", import.meta.url);
    const names = (await readdir(folder)).filter((name) => name !== "expected.tsv");
    const files = await Promise.all(
      names.map(async (name) => [name, await readFile(new URL(name, folder))]),
    );
    files.push(["tree.lib", read(BRANCHED)[0].write("lib")]);
    let shown = 0;
    for (const [name, bytes] of files) {
      const tree = read(bytes).find((game) => game instanceof Tree);
      await drop(page, name, bytes);
      if (!tree) {
        await button(page, "Close").click();
        continue;
      }
      const want = tree.snapshot().boards[0].marks.flat().join();
      await page.waitForFunction((want) => {
        const cells = [...document.querySelectorAll(".in-play .cell")];
        return cells.map((cell) => cell.ariaLabel.split(", ")[1]).join() === want;
      }, want);
      shown += 1;
    }
    assert.ok(shown > 30, `only ${shown} files opened`);
  },
);

onPage("a file of several games lists them, with those that cannot be read", async (page) => {
  await page.getByRole("link", { name: "Review" }).click();
  const buffer = Buffer.from("(;GM[4]PB[Ada];B[hh])(;GM[4];B[hh];W[hh])(;GM[4]PB[Cy];B[aa])");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "all.sgf", mimeType: "text/plain", buffer });
  await sees(page, ".about", "Games that cannot be read: 1");
  await page.locator(".about select").selectOption("2");
  assert.deepEqual(await cellsSaid(page, "black"), ["a15"]);
});

onPage("text that is no game gets a message, and the review stays", async (page) => {
  await paste(page, "f5d6c3");
  const before = await stored(page, "review");
  await paste(page, "(;GM[4];B[hh];W[hh])");
  await sees(page, ".notice", "h8");
  assert.equal(await stored(page, "review"), before);
});

onPage("the graph names the move that lost the game", async (page) => {
  await paste(page, "d3c3b3d2e1d6d7e3f4");
  const worst = page.locator(".graph li button").first();
  assert.match(await worst.textContent(), /^8\. e3 .*Player 2 · better: /);
  assert.equal((await page.locator(".curve").getAttribute("d")).split("L").length, 10);
  await worst.click();
  assert.deepEqual(await cellsSaid(page, "last move"), ["e3"]);
});

onPage("a link opens the same tree at the same move in another browser", async (page) => {
  await paste(page, BRANCHED);
  await button(page, "or g9").click();
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await visit(
    PHONE,
    async (other) => {
      await sees(other, ".move[aria-current=true]", "2. g9");
      assert.equal(await stored(other, "review"), await stored(page, "review"));
    },
    link,
  );
});

onPage(
  "names, comments and labels from a file or a link stay text",
  async (page) => {
    const hostile = `<img src=x onerror="window.ran=1"><script>window.ran=1</script>{name}$&`;
    const long = hostile + "W".repeat(400);
    async function check(shown) {
      await shown.locator(".plot").waitFor();
      assert.equal(await shown.locator(".seat bdi").first().textContent(), long);
      assert.equal(await shown.locator(".comment").textContent(), long);
      assert.equal(await shown.locator(".sign.label").textContent(), hostile);
      assert.equal(await shown.locator(".status strong").textContent(), `${hostile} to play`);
      await sees(shown, ".about", hostile);
      assert.equal(await shown.locator("main img, main script").count(), 0);
      assert.equal(await shown.evaluate(() => window.ran), undefined);
      await assertFits(shown);
    }
    await paste(
      page,
      `(;GM[4]PB[${long}]PW[${hostile}]EV[${hostile}];B[hh]C[${long}]LB[aa:${hostile}])`,
    );
    await check(page);
    await button(page, "Share").click();
    await visit(PHONE, check, await page.getByRole("textbox", { name: "Link" }).inputValue());

    await paste(page, "(;GM[4];B[<img src=x>])");
    await sees(page, ".notice", "<img src=x>");
    assert.equal(await page.locator(".notice img").count(), 0);
  },
  PHONE,
);
