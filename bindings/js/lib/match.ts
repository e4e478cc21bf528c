import type { RawMatch } from "./generated/module.js";
import type * as Data from "./generated/types.js";
import { raw } from "./module.js";
import { malformed } from "./refusal.js";
import { named, rulesFrom, type Rules, type RulesSpec } from "./rules.js";
import { search, type Search } from "./search.js";
import { Slot } from "./slot.js";
import { snapshotFrom } from "./snapshot.js";
import { Tree } from "./tree.js";
import { json, options, seeded, stored, type Json, type Seed } from "./values.js";
import { needWeights } from "./weights.js";

export interface MatchOptions extends Data.Settings {
  /** The default is the game's first preset. */
  rules?: RulesSpec;
  /** Gives the random layouts and the bots' choices. The default is a fresh one. */
  seed?: Seed;
}

function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/**
 * A whole match of any game: placing, playing, offers, clocks and a rematch.
 *
 * ```js
 * const match = new Match("gomoku", { rules: "renju", seed: 1 });
 * match.play("h8");
 * match.snapshot("second").legal;
 * ```
 */
export class Match {
  readonly #slot: Slot;
  #rules?: Rules;
  /** The events that snapshots have had so far, which need not cross from the module again. */
  #events: Data.Event[] = [];

  /** The game is `reversi`, `gomoku`, `planes`, `sea-battle`, `planes-solo` or `sea-battle-solo`. */
  constructor(game: string, options?: MatchOptions);
  /** @internal */
  constructor(made: RawMatch);
  constructor(game: string | RawMatch, given: MatchOptions = {}) {
    const { rules, seed, ...settings } = options(
      given,
      "rules",
      "seed",
      "first",
      "clock",
      "passes",
    );
    this.#slot = new Slot(
      game instanceof raw.RawMatch
        ? game
        : raw.RawMatch.create(named(game, rules), seeded(seed), json(settings)),
    );
  }

  /** A board game after so many random moves, or a hidden game with both layouts drawn. */
  static random(
    game: string,
    given: { rules?: RulesSpec; seed?: Seed; moves?: number } = {},
  ): Match {
    const { rules, seed, moves = 0 } = options(given, "rules", "seed", "moves");
    return new Match(raw.RawMatch.random(named(game, rules), seeded(seed), json(moves)));
  }

  /**
   * A board game whose first so many moves are random, and leave it even by the engine's search.
   * For reversi, await `loadWeights` first.
   */
  static even(game: string, given: { moves: number; rules?: RulesSpec; seed?: Seed }): Match {
    const { rules, seed, moves } = options(given, "rules", "seed", "moves");
    needWeights(game);
    return new Match(raw.RawMatch.even(named(game, rules), seeded(seed), json(moves)));
  }

  /** Opens a stored match or any game's record, as an object or as text. */
  static load(data: object | string, given: { seed?: Seed } = {}): Match {
    return new Match(raw.RawMatch.load(stored(data), seeded(options(given, "seed").seed)));
  }

  /** @internal */
  static rawOf(match: Match): RawMatch {
    if (!(match instanceof Match)) throw malformed("this is no match");
    return match.#raw;
  }

  get #raw(): RawMatch {
    return this.#slot.raw;
  }

  #call<T>(type: string, fields?: object): T {
    return JSON.parse(this.#raw.call(json({ type, ...fields })));
  }

  #search<T>(type: string, fields: object, given: Search, report?: (progress: never) => void): T {
    const run = (copy: RawMatch, limits: Data.Allowance): string => {
      const answer = copy.call(json({ type, ...fields, limits }));
      if (type === "bot-request") this.#raw.set_generator(copy.generator());
      return answer;
    };
    return search(this.#raw, given, run, report);
  }

  get rules(): Rules {
    return (this.#rules ??= rulesFrom(this.#raw.rules()));
  }

  /** The seat that acts next, or `null` while the players place their pieces and after the end. */
  get turn(): Data.Player | null {
    return this.#call("turn");
  }

  get isOver(): boolean {
    return this.#call("is-over");
  }

  /** The seat that won, if one has. */
  get winner(): Data.Player | null {
    return this.#call("winner");
  }

  /** Whether the seat has to place or to act before the game can go on. */
  waitsFor(seat: Data.Player): boolean {
    return this.#call("waits-for", { seat });
  }

  /** The seat of the player with a name, which a rematch changes. */
  seatOf(name: string): Data.Player | null {
    return this.#call("seat-of", { name });
  }

  /** Acts for whoever is to move, and returns the actions that this led to, forced passes included. */
  play(action: string): Data.Event[] {
    return this.#call("play", { action });
  }

  /** Does what a seat asks, and returns the actions that this led to. */
  request(seat: Data.Player, request: Data.Request): Data.Event[] {
    const events = this.#call<Data.Event[]>("request", { seat, request });
    // Any other request may take events back.
    if (request.type !== "action") this.#events = [];
    return events;
  }

  /** What a request to place or to move a piece would do. */
  preview(seat: Data.Player, request: Data.Request): Data.Preview {
    return this.#call("preview", { seat, request });
  }

  /** Takes back a seat's last choice and all since, without asking. The default is the last to choose. */
  undo(seat?: Data.Player): void {
    this.#call("undo", { seat });
    this.#events = [];
  }

  /** Ends the game early. */
  end(ending: Data.Ending): void {
    this.#call("end", { ending });
  }

  /** Tells the match the time in milliseconds, and returns the ending if a flag has fallen. */
  tick(now: number): Data.Ending | null {
    return this.#call("tick", { now: whole(now) });
  }

  /** Stops both clocks at the latest time that was told. The game can go on meanwhile. */
  pauseClocks(): void {
    this.#call("pause-clocks");
  }

  /** Lets paused clocks run from a time in milliseconds, which may be counted from a new origin. */
  resumeClocks(now: number): void {
    this.#call("resume-clocks", { now: whole(now) });
  }

  /** What the player to move may do. */
  legalActions(): string[] {
    return this.#call("legal-actions");
  }

  /** All that one viewer needs to draw the match and take a turn. Its events are frozen. */
  snapshot(viewer: Data.Viewer = "spectator"): Data.Snapshot {
    const since = this.#events.length;
    const shown = snapshotFrom(this.#raw.snapshot(json(viewer), since));
    for (const event of shown.events) this.#events.push(frozen(event));
    shown.events = this.#events.slice();
    return shown;
  }

  /** What a viewer knows, as the game's own Rust crate stores it. */
  view(viewer: Data.Viewer = "spectator"): Json {
    return this.#call("view", { seat: viewer });
  }

  /** The game's record. **That of a hidden game holds both layouts.** */
  record(): Json {
    return this.#call("record");
  }

  /** The whole match, in any phase. **It holds the layouts and the generators.** */
  store(): Data.StoredMatch {
    return this.#call("store");
  }

  toJSON(): Data.StoredMatch {
    return this.store();
  }

  /** The boards in text, as a spectator sees them. */
  toString(): string {
    return this.#call("picture");
  }

  clone(): Match {
    return new Match(this.#raw.copy());
  }

  /** The best moves of the seat whose turn it is. It takes a second unless it is limited. */
  hint(
    given: Search & { seat?: Data.Player; onDepth?: (hints: Data.Hints) => void } = {},
  ): Data.Hints {
    const { seat, onDepth, ...limits } = options(given);
    needWeights(this.rules.name);
    return this.#search("hint", { seat }, limits, onDepth);
  }

  /** The odds on the sheet that a seat, by default the mover, shoots at. With too few `nodes` they are estimates. */
  heat(given: Search & { seat?: Data.Player } = {}): Data.Heat {
    const { seat, ...limits } = options(given);
    return this.#search("heat", { seat }, limits);
  }

  /**
   * What a computer player in a seat asks for now, if anything. Pass that to `request`. An expert's
   * request is marked `untrained` if its weights had not arrived.
   */
  botRequest(
    seat: Data.Player,
    given: Search & { level?: Data.Level } = {},
  ): (Data.Request & { untrained?: true }) | null {
    const { level, ...limits } = options(given);
    if (level === "expert") needWeights(this.rules.name);
    const request = this.#search<Data.Request | null>("bot-request", { seat, level }, limits);
    if (!request || level !== "expert" || !this.#call("is-untrained")) return request;
    // It is not enumerable, so that the request can be sent on as it is.
    return Object.defineProperty(request, "untrained", { value: true });
  }

  /** Each move but the first `after` beside the best one. The limits are those of each search: 100 ms unless given. */
  review(
    given: Search & { after?: number; onProgress?: (searches: number) => void } = {},
  ): Data.Review {
    const { after, onProgress, ...limits } = options(given);
    needWeights(this.rules.name);
    return this.#search("review", { after }, limits, onProgress);
  }

  /** Solves a game of reversi as it stands. */
  solve(limits: Search = {}): Data.Solution {
    needWeights(this.rules.name);
    return this.#search("solve", {}, limits);
  }

  /** A shortest win by continuous fours for the side to move in gomoku, or `null` if there is none. */
  vcf(limits: Search = {}): string[] | null {
    return this.#search("vcf", {}, limits);
  }

  /** A line of a win by fours and threes in gomoku, or `null` if there is none in `attacks` (10) moves. */
  vct(given: Search & { attacks?: number } = {}): string[] | null {
    const { attacks, ...limits } = options(given);
    return this.#search("vct", { attacks }, limits);
  }

  /** The whole proof of such a win, with an answer to each defence that does not lose at once. */
  vctProof(given: Search & { attacks?: number } = {}): Tree | null {
    const { attacks, ...limits } = options(given);
    const proof = this.#search<Json | null>("vct-proof", { attacks }, limits);
    return proof && Tree.load(proof);
  }

  /** A colour's fours and threes in gomoku, the points that make them, and their defences. */
  threats(color: Data.Color): Data.Threats {
    return this.#call("threats", { color });
  }
}

/** What is no number is left for the call to refuse. */
function whole(time: number): number {
  return typeof time === "number" ? Math.floor(time) : time;
}
