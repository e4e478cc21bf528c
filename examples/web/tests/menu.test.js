import assert from "node:assert/strict";
import { onPage } from "./browser.js";
import { button, sees, start, storedMatch } from "./steps.js";

const checked = (page, value) => page.locator(`[type=radio][value=${value}]`).isChecked();

onPage(
  "the menu shows the rules that it will start, and a preset keeps the opening",
  async (page) => {
    await start(page, ["gomoku", "renju", "person"], { opening: "swap2" });
    await button(page, "New game").click();
    await sees(page, ".changes", "Changed: opening: swap2");
    assert.ok(await checked(page, "renju"));
    await start(page, ["standard"]);
    const { variant, opening } = (await storedMatch(page)).rules.options();
    assert.deepEqual([variant, opening], ["standard", "swap2"]);

    await button(page, "New game").click();
    await button(page, "Reset").click();
    await start(page, []);
    assert.equal((await storedMatch(page)).rules.presetName, "standard");
  },
);

onPage("an option that is cleared has the preset's value", async (page) => {
  await start(page, ["gomoku", "person"], { move_limit: "", size: "" });
  assert.equal((await storedMatch(page)).rules.presetName, "freestyle");
});

onPage("a bad option is explained, and starts nothing", async (page) => {
  await page.locator("[value=gomoku]").check();
  await page.getByText("More options").click();
  await page.locator("[name=size]").fill("99");
  await sees(page, ".fault", "99");
  assert.ok(await button(page, "Start").isDisabled());
});

onPage("the rules show the plane or the fleet", async (page) => {
  await page.locator("[value=planes]").check();
  await sees(page, ".rules", "Planes hidden: 3");
  await page.getByRole("img", { name: "empty, empty, head, empty, empty; body" }).waitFor();
  await page.locator("[value=sea-battle]").check();
  await page.getByRole("img", { name: "Ships left: 4, 3, 3, 2, 2, 2, 1, 1, 1, 1" }).waitFor();
});
