import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue, Match, Peer, Refusal, Rules, Tree } from "grid-games";
import { RawMatch } from "../dist/generated/module.js";

function played(match, actions) {
  actions.split(" ").forEach((action) => match.play(action));
  return match;
}

function selfPlay(match) {
  while (!match.isOver) {
    const seat = match.waitsFor("first") ? "first" : "second";
    match.request(seat, match.botRequest(seat, { level: "easy" }));
    match.snapshot(seat);
  }
  return match;
}

test("a refusal is an error with a code and cells, and changes nothing", () => {
  const match = played(new Match("gomoku", { rules: "renju" }), "f8 a1 g8 a2 h6 a3 h7 a4");
  const before = match.store();
  assert.throws(() => match.play("h8"), Refusal);
  assert.throws(() => match.play("h8"), { code: "double-three", cells: ["h8"], message: /black/ });
  assert.deepEqual(match.store(), before);
});

test("every preset plays to its end, and a seed gives one game", () => {
  for (const { name, presets, solo } of catalogue()) {
    for (const [game, rules] of [...presets.map((preset) => [name, preset.name]), [solo ?? name]]) {
      const [one, two] = [1, 1n].map((seed) => selfPlay(new Match(game, { rules, seed })));
      assert.deepEqual(one.record(), two.record());
      // A tree's snapshot crosses whole, and a match's without the events that it has had.
      const tree = Tree.fromMatch(one);
      for (const node of [tree.current, tree.line()[7].id]) {
        tree.goTo(node);
        const seat = tree.snapshot().turn ?? "first";
        assert.deepEqual(tree.toMatch().snapshot(seat), tree.snapshot(seat));
      }
      assert.deepEqual(Match.load(JSON.stringify(one)).snapshot("first"), one.snapshot("first"));
    }
  }
});

test("a match that keeps its events between snapshots shows what a fresh one does", () => {
  for (const { name, presets, solo } of catalogue().filter(({ hides }) => hides)) {
    for (const [game, rules] of [...presets.map((preset) => [name, preset.name]), [solo]]) {
      const match = new Match(game, { rules, seed: 2 });
      while (!match.isOver) {
        const seat = match.waitsFor("first") ? "first" : "second";
        match.request(seat, match.botRequest(seat, { level: "easy" }));
        for (const viewer of ["first", "second", "spectator"]) {
          assert.deepEqual(match.snapshot(viewer), match.clone().snapshot(viewer));
        }
      }
    }
  }
});

test("rules say what they are", () => {
  const facts = ({ presetName, hides, isSolo }) => [presetName, hides, isSolo];
  assert.deepEqual(facts(new Rules("planes-solo")), ["standard", "planes", true]);
  assert.deepEqual(facts(new Rules("gomoku", { size: 19 })), [null, null, false]);
});

test("without a seed the layouts are fresh", () => {
  const rules = new Rules("sea-battle");
  assert.notDeepEqual(rules.randomLayout(), rules.randomLayout());
});

test("snapshots follow takebacks and rematches, and do not change afterwards", () => {
  const match = played(new Match("reversi"), "f5 d6");
  const [earlier, actions] = [match.snapshot(), () => match.snapshot().events.map((e) => e.action)];
  match.undo();
  match.play("f6");
  assert.deepEqual(actions(), ["f5", "f6"]);
  match.request("second", { type: "offer", offer: "takeback" });
  assert.deepEqual(actions(), ["f5", "f6"]);
  match.request("first", { type: "accept", offer: "takeback" });
  match.play("f4");
  assert.deepEqual(actions(), ["f5", "f4"]);
  assert.equal(match.winner, null);
  match.end({ resign: "first" });
  assert.equal(match.winner, "second");
  match.request("first", { type: "name", name: "Ada" });
  for (const seat of ["first", "second"]) match.request(seat, { type: "offer", offer: "rematch" });
  assert.deepEqual([match.seatOf("Ada"), match.seatOf("Bo")], ["second", null]);
  assert.deepEqual(actions(), []);
  assert.equal(earlier.events[1].action, "d6");
});

test("a clock runs on the times that it is told", () => {
  const match = new Match("gomoku", { clock: { "per-move": 1000 } });
  assert.deepEqual([match.tick(0.5), match.tick(1000.5)], [null, { timeout: "first" }]);
});

test("paused clocks let time pass them by", () => {
  const match = new Match("gomoku", { clock: { "per-move": 1000 } });
  match.pauseClocks();
  assert.deepEqual([match.tick(0), match.tick(9000)], [null, null]);
  match.resumeClocks(20.5);
  assert.deepEqual([match.tick(1019), match.tick(1020)], [null, { timeout: "first" }]);
});

test("matches outlast any number of later ones, with their bots' generators", () => {
  const [kept, twin] = [1, 2].map(() => new Match("sea-battle-solo", { seed: 5 }));
  const expected = selfPlay(twin).record();
  const blank = new Match("reversi");
  for (let count = 0; count < 10_000; count++) blank.clone();
  assert.deepEqual(selfPlay(kept).record(), expected);
});

test("a loop over a few more matches than the module holds seldom has to load one", (t) => {
  const blank = new Match("reversi");
  const matches = Array.from({ length: 4200 }, () => blank.clone());
  const round = () => matches.forEach((match) => assert.equal(match.turn, "first"));
  for (let count = 0; count < 8; count++) round();
  const { mock } = t.mock.method(RawMatch, "load");
  round();
  assert.ok(mock.callCount() > 0 && mock.callCount() < 600, `${mock.callCount()} were loaded`);
});

test("a match in use stays in the module while others come and go", (t) => {
  const blank = new Match("reversi");
  const { mock } = t.mock.method(RawMatch, "load");
  for (let count = 0; count < 20_000; count++) blank.clone();
  assert.equal(mock.callCount(), 0);
});

test("two peers reach a fair verdict", () => {
  let peers = ["first", "second"].map((seat) => new Peer("planes", { seat }));
  while (peers.some((peer) => peer.phase !== "over")) {
    for (const [index, peer] of peers.entries()) {
      peers[1 - index]
        .sent()
        .slice(-3)
        .forEach((message) => peer.receive(message));
      if (peer.phase === "calling") peer.call(peer.snapshot().legal[0]);
    }
    if (peers[0].sent().length < 9) peers = peers.map((peer) => Peer.load(JSON.stringify(peer)));
  }
  assert.deepEqual(peers[0].verdict, peers[1].verdict);
  assert.deepEqual(
    Match.load(peers[1].record()).snapshot().result.outcome,
    peers[0].verdict.outcome,
  );
});
