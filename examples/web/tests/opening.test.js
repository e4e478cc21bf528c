import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { read, Tree } from "grid-games";
import { address, DESKTOP, load, onPage, PHONE, visit } from "./browser.js";
import {
  assertFits,
  BRANCHED,
  button,
  drop,
  idOf,
  paste,
  play,
  records,
  sees,
  stored,
  tab,
  texts,
} from "./steps.js";

async function share(page) {
  await button(page, "Share").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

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
      await drop(page, { [name]: bytes });
      if (!tree) {
        await page.locator(".notice p:not(:text('Reading…'))").waitFor();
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

onPage("a file's games are listed in words, and outlast a reload", async (page) => {
  await tab(page, "Review");
  const buffer = Buffer.from("(;GM[4]PB[Ada];B[hh])(;GM[4];B[hh];W[hh])(;GM[4];B[aa];W[bb])");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "all.sgf", mimeType: "text/plain", buffer });
  await sees(page, ".about", "Games that cannot be read: 1");
  await play(page, "a1");
  await records(page, "files");
  await load(page);
  await page.locator(".about select").selectOption({ label: "3. a15 b14 · moves: 2" });
  await sees(page, ".moves", "b14");
  await page.locator(".about select").selectOption({ label: "1. Ada – ? · moves: 1" });
  await sees(page, ".moves", "2. a1");
});

onPage(
  "a large file is read off the page's thread, and its games can be searched",
  async (page) => {
    const games = Array.from({ length: 3000 }, (_, index) => `(;GM[4]PB[P${index}.];B[hh])`);
    await page.context().route("**/worker*", () => {});
    await drop(page, { "many.sgf": games.join("") });
    await sees(page, ".notice", "Reading…");
    await page.context().unrouteAll();
    await drop(page, { "many.sgf": games.join("") });
    await sees(page, ".about", "Games in the file: 3000");
    assert.equal((await texts(page, ".about option")).length, 200);
    await page.locator("[type=search]").fill("p2718.");
    await page.locator(".about select").selectOption("2718");
    await sees(page, ".seat", "P2718.");
  },
);

onPage("a dropped file is read by the chosen rules", async (page) => {
  await tab(page, "Review");
  await page.locator(".open select").selectOption("gomoku/renju");
  await drop(page, { "game.txt": "h8 i9 j10" });
  await sees(page, ".about h2", "Gomoku · Renju");
});

onPage("text that is no game gets a message, and adds nothing", async (page) => {
  await paste(page, "(;GM[4];B[hh];W[hh])");
  await sees(page, ".notice", "h8");
  assert.deepEqual(await records(page), []);
});

onPage("a drag of the page's own text opens nothing", async (page) => {
  await paste(page, "f5d6c3");
  const id = await idOf(page);
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data) => data.setData("text/plain", "f5"));
  for (const event of ["dragstart", "drop", "dragend"]) {
    await page.dispatchEvent(".about", event, { dataTransfer });
  }
  assert.deepEqual([await texts(page, ".notice p"), await idOf(page)], [[], id]);
  await page.dispatchEvent(".about", "drop", { dataTransfer });
  await sees(page, ".moves", /^1\. f5$/);
});

onPage("a link opens the same tree at the same move, followed or pasted", async (page) => {
  await paste(page, BRANCHED);
  await button(page, "or g9").click();
  const link = await share(page);
  async function check(other) {
    await sees(other, ".move[aria-current=true]", "2. g9");
    assert.deepEqual((await stored(other)).tree, (await stored(page)).tree);
  }
  await visit(PHONE, check, link);
  await visit(PHONE, (other) => paste(other, ` ${link}\n`).then(() => check(other)));
});

onPage("a damaged link gets a message, and changes no stored game", async (page) => {
  await paste(page, "f5d6c3");
  const [link, before] = [await share(page), await records(page)];
  const holding = (text) => `${address}#game=${deflateSync(text).toString("base64url")}`;
  const tree = JSON.stringify((await stored(page)).tree);
  const damaged = [
    link.slice(0, -3),
    link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19),
    `${address}#game=`,
    `${address}#game=%3Cb%3E`,
    holding(tree.replace('"d6"', '"a1"')),
    holding(tree + " ".repeat(5 << 20)),
  ];
  for (const url of damaged) {
    await page.goto(url);
    await sees(page, ".notice", "This link is damaged");
    await button(page, "Close").click();
  }
  assert.deepEqual(await records(page), before);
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
    await visit(PHONE, check, await share(page));
    await tab(page, "Library");
    await sees(page, ".kept bdi", hostile);
    await assertFits(page);

    await paste(page, "(;GM[4];B[<img src=x>])");
    await sees(page, ".notice", "<img src=x>");
    assert.equal(await page.locator(".notice img").count(), 0);
  },
  PHONE,
);

onPage("WTHOR's file of players names the games that are dropped with it", async (page) => {
  const header = (games, names) => [20, 24, 1, 1, games, 0, 0, 0, names, 0, 232, 7, 8, 0, 0, 0];
  const game = [0, 0, 1, 0, 0, 0, 64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46, ...Array(51).fill(0)];
  const names = Buffer.from(["Ada", "Bo"].map((name) => name.padEnd(20, "\0")).join(""));
  await drop(page, {
    "WTHOR.JOU": [...header(0, 2), ...names],
    "a.wtb": [...header(1, 0), ...game],
  });
  await page.locator(".table").waitFor();
  assert.deepEqual(await texts(page, ".seat bdi"), ["Bo", "Ada"]);
});
