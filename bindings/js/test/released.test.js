// The golden games and the stored fixtures give the same results through the package.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Match, Peer, read, Rules, Tree } from "grid-games";

const root = new URL("../../../", import.meta.url);
const text = (path) => readFileSync(new URL(path, root), "utf8");

function playsTo(match, actions, outcome) {
  for (const action of actions.split(" ")) {
    if (action !== "pass" || match.legalActions().includes("pass")) match.play(action);
  }
  const { events, result } = match.snapshot();
  assert.equal(events.map((event) => event.action).join(" "), actions);
  const { win } = result.outcome;
  assert.equal(
    win ? `Win(${win})` : result.outcome,
    outcome.replace(/\w+/g, (word) => (word === "Win" ? word : word.toLowerCase())),
  );
}

function duel(game, rules, seed, [first, second, begins, actions, outcome]) {
  const match = Match.random(game, { rules, seed });
  const { layouts } = match.record().setup;
  assert.deepEqual(
    layouts.map(({ pieces }) => pieces.join(" ")),
    [first, second],
  );
  assert.equal(match.turn, begins);
  playsTo(match, actions, outcome);
}

const position = (match) => Tree.fromMatch(match).write("position").trim();

for (const line of text("tools/golden/games.txt").trim().split("\n")) {
  const [, kind, name, seed, drawn] =
    /^(\w+|sea battle|largest first)(?: ([\w-]+))?, seed (\d+): (.*)/.exec(line);
  const parts = drawn.split(" / ");
  // The package has no such draw.
  if (kind === "largest first") continue;
  test(`golden ${line.split(":")[0]}`, () => {
    if (kind === "planes") return duel("planes", undefined, BigInt(seed), parts);
    if (kind === "sea battle" && name === "7") {
      return assert.equal(
        new Rules("sea-battle", { size: 7 }).randomLayout({ seed }).join(" "),
        drawn,
      );
    }
    if (kind === "sea battle") return duel("sea-battle", name, seed, parts);
    if (parts.length === 2) {
      const rules = { preset: "renju", opening: name, move_limit: 8 };
      return playsTo(new Match("gomoku", { rules }), ...parts);
    }
    const [rules, moves, others] = kind === "reversi" ? [{ size: name }, 6, 4] : [name, 5, 3];
    const match = Match.random(kind, { rules, seed, moves });
    assert.equal(position(match), parts.slice(0, -others).join(" / "));
    playsTo(match, ...parts.slice(-2));
  });
}

/** A view holds no moves, so these lead to those that are not the end of their folder's record. */
const BEFORE_VIEW = {
  "view-opening.json": ({ setup }) => [
    setup.rules,
    "h8 h9 h7 take-black h6 declare-3 take-white i8 i9",
  ],
  "view-won.json": () => ["red-black", "a1 a2 b1 b2 c1 c2 d1 d2 e1"],
};

function sameThroughThePackage(stored, folder, file) {
  if (stored.match_of) {
    // Its clocks could not be paused, and now say that they are not.
    const clock = stored.clock && { ...stored.clock, paused: false };
    return assert.deepEqual(Match.load(stored).store(), { ...stored, clock });
  }
  if (stored.peer) return assert.deepEqual(Peer.load(stored).store(), stored);
  if (stored.game === "any") {
    // A hidden game's tree is now stored under its game's name, with its actions bare.
    const { nodes, setup } = stored;
    const [[game, own]] = Object.entries(setup);
    const bare = nodes.map(([parent, action]) => [parent, action.hidden]);
    return assert.deepEqual(Tree.load(stored).store(), {
      ...stored,
      game,
      setup: own,
      nodes: bare,
    });
  }
  if (stored.nodes) return assert.deepEqual(Tree.load(stored).store(), stored);
  if (stored.actions) {
    assert.deepEqual(JSON.parse(read(JSON.stringify(stored))[0].write("json")), stored);
    return assert.deepEqual(Match.load(stored).record(), stored);
  }
  const record = JSON.parse(text(`${folder}record.json`));
  let match = Match.load(record);
  if (file in BEFORE_VIEW) {
    const [rules, actions] = BEFORE_VIEW[file](record);
    match = new Match("gomoku", { rules });
    actions.split(" ").forEach((action) => match.play(action));
  }
  assert.deepEqual(match.view(stored.viewer), stored);
}

const folders = readdirSync(new URL("crates", root), { recursive: true })
  .map((path) => `crates/${path.replaceAll("\\", "/")}/`)
  .filter((path) => path.endsWith("/fixtures/v1/"));

test("each crate that stores something has fixtures", () => assert.equal(folders.length, 6));

for (const folder of folders) {
  for (const file of readdirSync(new URL(folder, root))) {
    test(`fixture ${folder}${file}`, () => {
      const whole = text(folder + file).trim();
      for (const item of file.endsWith(".jsonl") ? whole.split("\n") : [whole]) {
        [JSON.parse(item)].flat().forEach((stored) => sameThroughThePackage(stored, folder, file));
      }
    });
  }
}
