// Two windows act at random, with reloads and double taps. SEED and STEPS choose another run.

import assert from "node:assert/strict";
import { Match } from "grid-games";
import { load, onPage, PHONE } from "./browser.js";
import { played, records, resume, secondWindow } from "./steps.js";

const [SEED, STEPS] = [process.env.SEED ?? 1, process.env.STEPS ?? 150].map(Number);
const SMALL = { size: "5", fleet: "2,1", turns: "alternate" };

/** What may be pressed, with its weight. Nothing here takes a move back or deletes a game. */
const CONTROLS = Object.entries({
  ".in-play .cell.open": 30,
  ".hand-over > button, .go button, .side > .primary": 40,
  ".answers button:not([aria-disabled=true])": 10,
  "[aria-label=Hint], [aria-label=Shuffle], [aria-label=Review]:not([aria-disabled=true])": 3,
  "[aria-label='New game']": 1,
  "nav a": 3,
  ".kept a, .onward": 30,
});

/** Notes each state of the screen in which there are pieces, with who last said that they hold it. */
function spy() {
  let holder = {};
  const screen = () => {
    const said = document.querySelector(".hand-over > button")?.textContent.match(/Player (\d)/);
    return { id: location.hash.split("/")[1], seat: said && ["first", "second"][said[1] - 1] };
  };
  addEventListener(
    "click",
    ({ target }) => target.matches(".hand-over > button") && (holder = screen()),
    true,
  );
  new MutationObserver(() => {
    const id = location.hash.split("/")[1];
    if (document.querySelector(".hand-over, .menu, .library")) holder = {};
    const cells = [...document.querySelectorAll(".cell:has(.piece, .head)")];
    if (cells.length === 0 || document.querySelector(".status.over")) return;
    const title = document.querySelector(
      ".seat[aria-current=true] bdi, .status strong",
    ).textContent;
    window.sighted({ id, holder, title, cells: cells.map((cell) => cell.dataset.cell) });
  }).observe(document, { subtree: true, childList: true });
}

function progressOf({ kind, text }) {
  const game = JSON.parse(text);
  if (kind === "play") return game.match.actions;
  return kind === "paper" ? game.shots.split(" ").filter((shot) => shot !== "start") : [];
}

onPage(
  "random use of two windows loses no game and shows no layout to the wrong seat",
  async (page) => {
    let state = SEED;
    const below = (count) => (state = (state * 48271) % 0x7fffffff) % count;
    const sightings = [];
    await page.context().exposeFunction("sighted", (sighting) => sightings.push(sighting));
    await page.context().addInitScript(spy);
    await resume(page, played(new Match("reversi"), "f5"));
    await resume(page, Match.random("sea-battle", { rules: SMALL, seed: SEED }));
    const windows = [page, await secondWindow(page)];

    const known = new Map();
    let taps = 0;
    for (let step = 0; step < STEPS; step++) {
      const window = windows[below(2)];
      if (below(20) === 0) await load(window);
      // A shield is waited out in a moment, so that the run is short.
      await window.evaluate(() => document.querySelector(".shield")?.remove());
      const counts = await window.evaluate(
        (controls) => controls.map(([selector]) => document.querySelectorAll(selector).length),
        CONTROLS,
      );
      const urn = CONTROLS.flatMap(([, weight], index) =>
        Array(counts[index] && weight).fill(index),
      );
      const index = urn[below(urn.length)];
      const spot = await window.evaluate(
        ([selector, nth]) => {
          const control = document.querySelectorAll(selector)[nth];
          control?.scrollIntoView({ block: "nearest" });
          const box = control?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2];
        },
        [CONTROLS[index][0], below(counts[index])],
      );
      for (let left = spot ? 1 + below(2) : 0; left > 0; left--, taps++) {
        await window.touchscreen.tap(...spot);
      }

      const now = new Map((await records(window)).map((record) => [record.id, record]));
      for (const [id, before] of known) {
        assert.ok(now.has(id), `step ${step} lost a game`);
        const moves = progressOf(before);
        assert.deepEqual(
          progressOf(now.get(id)).slice(0, moves.length),
          moves,
          `step ${step} lost moves`,
        );
      }
      for (const [id, record] of now) known.set(id, record);
    }

    for (const { id, holder, title, cells } of sightings) {
      const { match, bot } = JSON.parse(known.get(id).text);
      // A stray tap in the menu can choose the bot, which needs no hand-over.
      const seat = bot ? { first: "second", second: "first" }[bot.seat] : holder.seat;
      if (!bot) {
        assert.equal(holder.id, id, `a sheet was shown with no hand-over: ${title}`);
        assert.match(title, new RegExp(`^Player ${seat === "first" ? 1 : 2}`));
      }
      if (/arrange/i.test(title)) continue;
      const own = Match.load(match)
        .snapshot(seat)
        .boards.find(({ owner }) => owner === seat)
        .pieces.flatMap((piece) => piece.cells);
      assert.deepEqual(
        cells.filter((name) => !own.includes(name)),
        [],
      );
    }
    const moves = [...known.values()].flatMap(progressOf).length;
    assert.ok(
      known.size > 2 && moves > 15 && sightings.length > 10,
      `too little happened: ${[known.size, moves, sightings.length, taps]}`,
    );
  },
  PHONE,
);
