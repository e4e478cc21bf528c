import assert from "node:assert/strict";
import { test } from "node:test";
import { Book, draw, Match, read, Refusal, Tree } from "grid-games";

test("a book passes over bad games and keeps the places of the others", () => {
  const games = read("f5f5\nf5d6c3\nd3c5f6\n", { game: "reversi" });
  const book = new Book(games);
  const [first] = book.explore(new Match("reversi")).moves;
  assert.deepEqual([book.games, first.move, first.games], [2, "f5", 2]);
  assert.deepEqual(
    first.examples.map(({ index }) => index),
    [1, 2],
  );
  assert.equal(book.choose(new Match("reversi"), { seed: 1 }), "f5");
  assert.equal(book.choose(book.randomLine({ seed: 1 })), null);
  assert.equal(new Book(games, { since: 2000 }).games, 0);
  for (const wrong of [
    () => new Book(["f5"]),
    () => new Book(5),
    () => new Book(games, { year: 1 }),
  ])
    assert.throws(wrong, Refusal);
});

test("a review leaves out an even opening, and is kept and drawn", () => {
  const match = Match.even("gomoku", { moves: 4, seed: 1 });
  match.play("a1");
  const review = match.review({ after: 4, nodes: 5000 });
  assert.deepEqual(
    review.moves.map(({ number }) => number),
    [5],
  );
  const tree = Tree.fromMatch(match);
  tree.annotate(review);
  assert.match(tree.node().comment, /Better is/);
  assert.equal(tree.draw(), draw(match.snapshot(), { numbers: true }));
  assert.notEqual(tree.draw(), draw(match.snapshot()));
});
