// Browsers play through the server that GRID_SERVER names.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { catalogue } from "grid-games";
import { DESKTOP, load, onPage, PHONE, visit } from "./browser.js";
import {
  assertFits,
  assertInSight,
  button,
  cell,
  cellsSaid,
  confirmed,
  idOf,
  records,
  sees,
} from "./steps.js";

const folder = await mkdtemp(join(tmpdir(), "rooms"));
let [server, site] = [undefined, "http://127.0.0.1:0"];

async function startServer() {
  const flags = ["--listen", new URL(site).host, "--data", join(folder, "rooms"), "--page", "dist"];
  const program = process.env.GRID_SERVER ?? "../../target/debug/grid-server";
  server = spawn(program, flags, { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  [site] = await once(createInterface(server.stdout), "line");
}

async function killServer() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

await startServer();
after(() => killServer().then(() => rm(folder, { recursive: true })));

/** Runs `work` with the opener on a desktop and the friend on a phone, once the friend has joined. */
function withFriend(choices, options, work) {
  async function asOpener(opener) {
    for (const value of ["friend", ...choices]) await opener.locator(`[value="${value}"]`).check();
    await opener.getByText("More options").click();
    for (const [name, value] of Object.entries(options)) {
      const field = opener.locator(`.option [name=${name}]`);
      await (name === "size" && choices[0] === "reversi"
        ? field.selectOption(value)
        : field.fill(value));
    }
    await opener.getByLabel("Your name").fill("Ann");
    await button(opener, "Start").click();
    await opener.getByRole("img", { name: "QR code" }).waitFor();
    const link = await opener.getByLabel("Link", { exact: true }).inputValue();
    async function asFriend(friend) {
      await friend.getByLabel("Your name").fill("Bo");
      await button(friend, "Join the game").click();
      await sees(opener, ".company", "Bo: connected");
      await sees(friend, ".company", "Ann: connected");
      await work(opener, friend, link);
    }
    await visit(PHONE, asFriend, link);
  }
  return visit(DESKTOP, asOpener, site);
}

async function seenIn(room) {
  return (await (await fetch(`${site}/api/rooms/${room}`)).json()).snapshot;
}

/** Whoever is to move chooses the first open cell. Returns whether the game goes on. */
async function move(players, room) {
  const { turn, events } = await seenIn(room);
  if (!turn) return false;
  const page = players[turn === "first" ? 0 : 1];
  const open = page.locator(".cell.open").first();
  const name = await open.getAttribute("data-cell");
  await cell(page, name).click();
  await page.locator(`.open[data-cell="${name}"]`).waitFor({ state: "detached" });
  while ((await seenIn(room)).events.length === events.length);
  return true;
}

const SMALL = {
  reversi: { size: "6x6" },
  gomoku: { size: "7" },
  planes: { size: "6", planes: "1" },
  "sea-battle": { size: "6", fleet: "3,2" },
};

for (const { name, hides } of catalogue()) {
  test(`two browsers play ${name} to its end, through a reload and a restart`, () =>
    withFriend([name, "10 min + 5 s"], SMALL[name], async (opener, friend) => {
      const [players, room] = [[opener, friend], await idOf(opener)];
      async function asSpectator(spectator) {
        await sees(friend, "summary", "1 watching");
        if (hides) {
          await button(friend, "Shuffle").click();
          const sheet = await cellsSaid(friend, "");
          await button(friend, "Ready").click();
          await sees(friend, ".status", "Your opponent is arranging");
          await sees(await load(friend), ".status", "Your opponent is arranging");
          assert.deepEqual(await cellsSaid(friend, ""), sheet);
          await button(opener, "Ready").click();
          await sees(opener, ".status strong", "Your turn");
        }
        for (let moves = 0; await move(players, room); moves++) {
          if (moves === 0)
            assert.equal(await spectator.locator(".cell:has(.piece, .head)").count(), 0);
          if (moves === 1) await load(friend);
          if (moves !== 2) continue;
          assert.equal(await opener.getByRole("timer").count(), 2);
          assert.equal(await opener.getByRole("button", { name: /Hint|Heat|Review/ }).count(), 0);
          await killServer();
          await sees(opener, ".company", "Connecting");
          await startServer();
        }
        const { result, events } = await seenIn(room);
        const winner = { first: "Ann wins", second: "Bo wins" }[result.outcome.win];
        await sees(spectator, ".status.over", winner ?? "A draw");
        await sees(opener, ".status.over", "");
        assert.deepEqual(
          (await records(opener)).map(({ kind }) => kind),
          ["room", "review"],
        );
        await assertFits(friend);
        await button(friend, "Review").click();
        await friend.locator(".moves").waitFor();
        assert.equal(await friend.locator(".move").count(), events.length);
      }
      await visit(
        PHONE,
        asSpectator,
        await opener.getByLabel("Link", { exact: true }).inputValue(),
      );
    }));
}

test("friends agree on a takeback, a draw and a rematch, and a used link seats nobody else", () =>
  withFriend(["gomoku"], {}, async (opener, friend, link) => {
    await cell(opener, "h8").click();
    await button(opener, "Take back").click();
    await sees(friend, ".offer", "Ann asks to take a move back.");
    await assertInSight(friend, ".offer");
    await button(friend, "Accept").click();
    await sees(opener, ".status strong", "Your turn");
    await button(friend, "Offer a draw").click();
    await button(opener, "Decline").click();
    await confirmed(opener, "Give up");
    await button(friend, "Offer a rematch").click();
    await button(opener, "Accept").click();
    await sees(friend, ".status strong", "Your turn");

    await visit(
      DESKTOP,
      async (stranger) => {
        // Every visit draws the same numbers.
        await stranger.evaluate(() => localStorage.setItem("grid-games.claim", "another"));
        await button(stranger, "Join the game").click();
        await sees(stranger, ".notice", "The invitation has been used");
      },
      link,
    );
    await friend.goto("about:blank");
    await sees(opener, ".company", "Bo: away");
    await sees(await load(friend, link), ".status strong", "Your turn");
  }));

test("a move whose answer is lost is sent again, and played once", () =>
  withFriend(["gomoku"], {}, async (opener) => {
    await opener.route("**/requests", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    const answered = opener.waitForResponse("**/requests");
    await cell(opener, "h8").click();
    const { snapshot } = await (await answered).json();
    assert.equal(snapshot.events.length, 1);
  }));

test("under the server's policy a bot still plays, and a missing room says so", () =>
  visit(
    DESKTOP,
    async (page) => {
      await sees(page, ".onward", "There is no such room");
      await page.locator(".onward").click();
      for (const value of ["expert", "second"]) await page.locator(`[value=${value}]`).check();
      await button(page, "Start").click();
      await sees(page, ".status strong", "Your turn");
    },
    `${site}/#room/none`,
  ));

onPage("served as static files, the page offers no friend", async (page) => {
  await page.waitForLoadState("networkidle");
  assert.equal(await page.locator("[value=friend]").count(), 0);
});
