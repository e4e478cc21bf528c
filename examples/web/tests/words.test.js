import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { catalogue, Rules } from "grid-games";
import { runnerImport } from "vite";
import { load, onPage, PHONE } from "./browser.js";
import { assertFits, drop, label, play, sees, start, texts } from "./steps.js";

async function table(name) {
  return (await runnerImport(`./src/words/${name}.ts`, { logLevel: "silent" })).module;
}
const [{ GAME }, { OPTIONS, PRESETS, RANKS }, { PAGE }, { REFUSALS }] = await Promise.all(
  ["game", "names", "page", "refusals"].map(table),
);
const source = (path) => readFile(new URL(`../../../${path}`, import.meta.url), "utf8");

test("every sentence of the catalogue and of the rules is translated", () => {
  const sentences = catalogue().flatMap((game) => {
    const values = game.options.flatMap((option) => option.values);
    const rules = [game.name, game.solo ?? game.name].flatMap((name) =>
      game.presets.map((preset) => new Rules(name, preset.name)),
    );
    assert.deepEqual(
      [
        ...game.presets.filter(({ name }) => !PRESETS[name]),
        ...game.options.filter(({ name }) => !OPTIONS[name]),
      ],
      [],
    );
    const described = [game, ...game.presets, ...game.options, ...values];
    return [
      game.title,
      ...described.map((item) => item.description),
      ...rules.flatMap((each) => each.explain()),
    ];
  });
  const hasFigure = (key, sentence) => sentence.replace(/\d+([x,] ?\d+)*(?=\D*$)/, "{}") === key;
  const isKnown = (sentence) =>
    GAME[sentence] || Object.keys(GAME).some((key) => hasFigure(key, sentence));
  assert.deepEqual(
    sentences.filter((sentence) => !isKnown(sentence)),
    [],
  );
});

test("every code in the manual's table of refusals, and every rank, is translated", async () => {
  const [rows] = (await source("docs/refusals.md")).match(/^\| About \| Codes \|.*?\n\n/ms);
  const codes = rows.replace(/\(.*?\)/g, "").match(/(?<=`)[a-z-]+(?=`)/g);
  assert.deepEqual(
    codes.filter((code) => !REFUSALS[code]),
    [],
  );
  const ranks = (await source("crates/plane-rules/src/rank.rs")).match(
    /(?<=^ +\(\S+, ").*(?="\),$)/gm,
  );
  assert.deepEqual(Object.keys(RANKS), ranks);
});

test("a translation has the blanks of its English", () => {
  const blanks = (text) => (text.match(/\{\w*\}/g) ?? []).sort();
  for (const [english, others] of Object.entries({ ...GAME, ...PAGE })) {
    assert.deepEqual(others.map(blanks), [blanks(english), blanks(english)], english);
  }
});

onPage(
  "a change of language rewords a refusal and the cells, and outlasts a reload",
  async (page) => {
    await start(page, ["reversi", "person"]);
    await play(page, "a1");
    await page.locator("header select").selectOption("zh");
    await sees(page, ".notice", "下在 a1 不能翻转任何棋子。");
    await page.locator("header select").selectOption("ru");
    await sees(page, ".notice", "Ход a1 ничего не переворачивает.");
    await load(page);
    assert.equal(await page.locator("html").getAttribute("lang"), "ru");
    assert.equal(await label(page, "d4"), "d4, белые");
  },
);

for (const locale of ["zh-CN", "ru-RU"]) {
  onPage(
    `a browser in ${locale} gets no English, and each game fits a phone`,
    async (page) => {
      async function check() {
        assert.deepEqual((await page.locator("main").innerText()).match(/[A-Za-z]{3,}/g), null);
        await assertFits(page);
      }
      for (const { name, hides } of catalogue()) {
        await page.locator(`[value=${name}]`).check();
        await check();
        await start(page, []);
        await check();
        if (hides) await page.locator(".go button").click();
        await check();
        await page.evaluate(() => (location.hash = "new"));
      }
      await page.locator("[href='#library']").click();
      await page.locator(".kept").first().waitFor();
      await check();
    },
    { ...PHONE, locale },
  );
}

onPage(
  "in Russian, sea battle has Cyrillic letters along the top",
  async (page) => {
    await start(page, ["sea-battle", "solo"]);
    assert.equal((await texts(page, ".columns span")).join(""), "АБВГДЕЖЗИК");
    await play(page, "G3 A1 G3");
    assert.match(await label(page, "G3"), /^В7, /);
    await sees(page, ".latest", "А1");
    await sees(page, ".notice", "В В7 уже стреляли.");
    await page.locator("header select").selectOption("en");
    assert.match(await label(page, "G3"), /^G3, /);
  },
  { locale: "ru-RU" },
);

onPage(
  "a file's result and its faults are translated",
  async (page) => {
    await drop(page, { "won.sgf": "(;GM[4]RE[B+R];B[hh](;W[ii])(;W[hh]))" });
    await sees(page, ".about", "Победили чёрные, соперник сдался");
    await sees(page, ".remark", "Место h8 уже занято.");
    await drop(page, { "cut.sgf": "(;GM[4];B[hh" });
    await sees(page, ".notice", "Не закрыта скобка.");
  },
  { locale: "ru-RU" },
);
