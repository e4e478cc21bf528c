import assert from "node:assert/strict";
import { onPage, PHONE } from "./browser.js";
import { assertFits, button, cellsSaid, play, sees, start } from "./steps.js";

async function begin(page, game, options) {
  await page.getByRole("link", { name: "On paper" }).click();
  await sees(page, ".lead", "Playing on paper?");
  await start(page, [game], options);
}

onPage(
  "following the advice kills a plane that is on paper",
  async (page) => {
    await begin(page, "planes", { planes: "1" });
    const body = ["E3", "E4", "E5", "E6", "E7", "F5", "G4", "G5", "G6"];
    const shots = [];
    while (!shots.includes("D5") && shots.length < 15) {
      const advice = page.locator(".status strong", { hasText: "Shoot at" });
      const shot = (await advice.textContent()).split(" ").at(-1);
      await button(page, shot === "D5" ? "kill" : body.includes(shot) ? "hurt" : "miss").click();
      shots.push(shot);
    }
    await sees(page, ".status.over", `Every target is down`);
    await assertFits(page);
  },
  PHONE,
);

onPage("answers that contradict each other are reported, and can be undone", async (page) => {
  await begin(page, "sea-battle");
  for (const [shot, answer] of [
    ["C3", "hit"],
    ["D4", "hit"],
  ]) {
    await play(page, shot);
    await button(page, answer).click();
  }
  await sees(page, ".advice .fault", "layout");
  await button(page, "Undo").click();
  await page.reload();
  await sees(page, "[role=status]", /Shoot at [A-J]\d+Shots: 1\. C3 hit$/);
  assert.deepEqual(await cellsSaid(page, "hit"), ["C3"]);
});
