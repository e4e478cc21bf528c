// The entry that a browser gets, in which the weights have to be fetched. The tests run in order.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadWeights, Match } from "../dist/production.js";

const weights = readFileSync(new URL("../dist/weights.bin", import.meta.url));
const hint = () => Match.random("reversi", { seed: 1, moves: 20 }).hint({ depth: 2, top: 3 });
/** Each request so far, with the function that answers it. */
const requests = [];
globalThis.fetch = (url) => new Promise((answer) => requests.push({ url: String(url), answer }));

test("only reversi asks for the weights", () => {
  new Match("gomoku").hint({ depth: 1 });
  assert.deepEqual(requests, []);
});

test("a failed fetch is told to whoever waits for it", async () => {
  hint();
  const loading = loadWeights();
  assert.equal(requests.length, 1);
  requests.pop().answer(new Response("", { status: 404 }));
  await assert.rejects(loading, /weights\.bin gave status 404/);
});

test("a URL is used while the package's own fetch is under way", async () => {
  const untrained = hint();
  const game = Match.random("reversi", { seed: 1, moves: 20 });
  const expert = () => game.botRequest(game.turn, { level: "expert", depth: 1 });
  const request = expert();
  game.request(game.turn, request);
  const marks = () => [hint(), game.review({ depth: 1 }), expert()].map((one) => one.untrained);
  assert.deepEqual(marks(), [true, true, true]);
  const loading = loadWeights("elsewhere.bin");
  assert.deepEqual(
    requests.map(({ url }) => url.split("/").at(-1)),
    ["weights.bin", "elsewhere.bin"],
  );
  requests.pop().answer(new Response(weights));
  await loading;
  assert.notDeepEqual(hint().moves, untrained.moves);
  assert.deepEqual(marks(), [undefined, undefined, undefined]);
});

test("damaged weights are refused, and those in use stay", async () => {
  const trained = hint();
  const loading = loadWeights("damaged.bin");
  requests.pop().answer(new Response(weights.subarray(0, 1000)));
  await assert.rejects(loading, { code: "bad-weights" });
  assert.deepEqual(hint(), trained);
});
