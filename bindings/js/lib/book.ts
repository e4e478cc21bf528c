import type { RawBook } from "./generated/module.js";
import type { BookFilter, Explored } from "./generated/types.js";
import { Match } from "./match.js";
import { raw } from "./module.js";
import { malformed, Refusal } from "./refusal.js";
import type { RulesSpec } from "./rules.js";
import { Tree } from "./tree.js";
import { json, options, seeded, type Seed } from "./values.js";

/** What was played in a pile of games, under any symmetry or order of moves. */
export class Book {
  readonly #raw: RawBook;

  /** It takes what `read` gives, and keeps the trees that pass the filter. */
  constructor(trees: Iterable<Tree | Refusal>, filter: BookFilter = {}) {
    if (!(Symbol.iterator in Object(trees))) throw malformed("a book takes a list of trees");
    const builder = raw.RawBookBuilder.create(json(filter));
    for (const tree of trees) {
      if (tree instanceof Refusal) builder.skip();
      else builder.add(Tree.rawOf(tree));
    }
    this.#raw = builder.finish();
  }

  /** The number of its games. */
  get games(): number {
    return this.#raw.games();
  }

  /** The moves that were played where a match stands, with their results for the side to move. */
  explore(match: Match): Explored {
    return JSON.parse(this.#raw.explore(Match.rawOf(match)));
  }

  /** A move of the book, each as often as it was played, or `null` where the book ends. */
  choose(match: Match, given: { seed?: Seed } = {}): string | null {
    return JSON.parse(this.#raw.choose(Match.rawOf(match), seeded(options(given, "seed").seed)));
  }

  /** A match that has followed one of its lines to the end, by default under its first game's rules. */
  randomLine(given: { rules?: RulesSpec; seed?: Seed } = {}): Match {
    const { rules, seed } = options(given, "rules", "seed");
    return new Match(this.#raw.random_line(json(rules), seeded(seed)));
  }
}
