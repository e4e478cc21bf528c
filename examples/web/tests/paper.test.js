import assert from "node:assert/strict";
import { load, onPage, PHONE } from "./browser.js";
import {
  assertFits,
  assertInSight,
  button,
  cellsSaid,
  play,
  records,
  sees,
  start,
  stored,
  tab,
  texts,
} from "./steps.js";

async function openMenu(page) {
  await tab(page, "On paper");
  await sees(page, ".lead", "Playing on paper?");
}

async function begin(page, choices, options) {
  await openMenu(page);
  await start(page, choices.split(" "), options);
}

/** Enters shots such as `C3=hit`. */
async function enter(page, shots) {
  for (const [cell, answer] of shots.split(" ").map((shot) => shot.split("="))) {
    await play(page, cell);
    await button(page, answer).click();
  }
}

const shots = async (page) => (await stored(page)).shots;

onPage(
  "following the advice kills a plane that is on paper",
  async (page) => {
    await begin(page, "planes", { planes: "1" });
    const body = ["E3", "E4", "E5", "E6", "E7", "F5", "G4", "G5", "G6"];
    const called = [];
    while (!called.includes("D5") && called.length < 15) {
      const advice = page.locator(".status strong", { hasText: "Shoot at" });
      const shot = (await advice.textContent()).split(" ").at(-1);
      await button(page, shot === "D5" ? "kill" : body.includes(shot) ? "hurt" : "miss").click();
      called.push(shot);
    }
    await sees(page, ".status.over", `Every target is down`);
    await assertFits(page);
  },
  PHONE,
);

onPage("Undo, a reload and a change of tab keep the cell that awaits its answer", async (page) => {
  await begin(page, "sea-battle");
  await enter(page, "E5=miss");
  await sees(page, ".status", "Shoot at");
  await button(page, "Undo").click();
  await load(page);
  await tab(page, "Library");
  await tab(page, "On paper");
  await page.locator(".advice li").first().waitFor();
  await button(page, "hit").click();
  assert.equal(await shots(page), "E5=hit");

  await sees(page, ".status", "Shoot at");
  assert.deepEqual((await stored(page)).aim, await cellsSaid(page, "chosen"));
});

onPage(
  "a contradiction is shown by the buttons with its answer, and any shot can be corrected",
  async (page) => {
    await begin(page, "sea-battle");
    await enter(page, "C3=hit D4=hit");
    await sees(page, ".status strong", "Correct shot 2");
    await enter(page, "J10=miss");
    await sees(page, ".status strong", "Correct shot 2");
    await sees(page, ".status .fault", "shot 2, D4 hit");
    // A click that waits out the guard against double taps scrolls to wherever it is retried.
    await page.evaluate(() => scrollTo(0, 0));
    await assertInSight(page, ".status .fault");
    await assertInSight(page, ".answers");
    await button(page, "1. C3 hit").click();
    await button(page, "miss").click();
    await page.locator(".advice li").first().waitFor();
    assert.equal(await shots(page), "C3=miss D4=hit J10=miss");
    await play(page, "D4");
    await button(page, "Rub out").click();
    assert.deepEqual(await texts(page, ".move"), ["1. C3 miss", "2. J10 miss"]);
  },
  PHONE,
);

onPage("a kill that shows its plane asks which it was", async (page) => {
  await begin(page, "planes", { reveal: "plane" });
  await enter(page, "D5=kill");
  await button(page, "D5↑").click();
  await load(page);
  assert.equal(await page.locator(".field .craft").count(), 1);
  assert.ok((await cellsSaid(page, "wreck")).includes("G4"));
});

onPage("a salvo is advised whole, can be changed, and is answered shot by shot", async (page) => {
  await begin(page, "sea-battle salvo");
  await sees(page, ".status", /Salvo:( \w+){5}\./);
  await page.getByLabel("Shots in a salvo").selectOption("3");
  await sees(page, ".status", /Salvo:( \w+){3}\./);
  const [first, second] = (await stored(page)).aim;
  const own = ["A1", "A10", "J1", "J10"].find((cell) => ![first, second].includes(cell));
  if (!(await stored(page)).aim.includes(own)) await play(page, own);
  for (const cell of [first, second, own]) {
    await sees(page, ".status strong", `The answer for ${cell}`);
    await button(page, "miss").click();
  }
  assert.equal(await shots(page), `${first}=miss ${second}=miss ${own}=miss`);
});

onPage("a pasted chart starts a sheet, under Latin or Cyrillic letters", async (page) => {
  await openMenu(page);
  await page.locator("textarea").fill("a1=miss, В7=hit");
  await start(page, ["sea-battle"]);
  assert.equal(await shots(page), "A1=miss G3=hit");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "B2=hit");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  assert.deepEqual([await shots(page), (await records(page)).length], ["B2=hit", 2]);
});

onPage("rules with no layout start no sheet", async (page) => {
  await openMenu(page);
  await page.getByText("More options").click();
  await page.locator("[name=size]").fill("5");
  await button(page, "Start").click();
  await sees(page, ".notice, .fault", /layout|fit/);
  assert.deepEqual(await records(page), []);
});

onPage("where the work allows only a ranking, no percentage is shown", async (page) => {
  await begin(page, "sea-battle", { size: "26", fleet: Array(64).fill(3).join() });
  await sees(page, ".advice", "only rank the cells");
  await page.locator(".advice li").first().waitFor();
  assert.equal((await texts(page, ".sign.heat")).join(""), "");
  assert.doesNotMatch(await page.locator(".advice").textContent(), /%/);
});
