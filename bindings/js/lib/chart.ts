import type { RawChart } from "./generated/module.js";
import type { ChartShot, Heat, Hints, Piece, Snapshot } from "./generated/types.js";
import { raw } from "./module.js";
import { named, rulesFrom, type Rules, type RulesSpec } from "./rules.js";
import { search, type Search } from "./search.js";
import { json, options } from "./values.js";

/** A shooter's sheet in planes or sea battle, filled in from a game on paper. */
export class Chart {
  readonly #raw: RawChart;

  /** `shots` is text such as `C4=miss D5=hurt`. */
  constructor(game: string, given: { rules?: RulesSpec; shots?: string } = {}) {
    const { rules, shots = "" } = options(given, "rules", "shots");
    this.#raw = raw.RawChart.parse(named(game, rules), json(shots));
  }

  get rules(): Rules {
    return rulesFrom(this.#raw.rules());
  }

  /** The answers to choose from for a shot at a cell. */
  answers(cell: string): string[] {
    return JSON.parse(this.#raw.answers(json(cell)));
  }

  /** Writes down an answer, on trust. The piece that it showed may follow, as in `kill:C5-up`. */
  record(cell: string, answer: string): void {
    this.#raw.record(json(cell), json(answer));
  }

  /** The pieces that an answer on a cell may have shown, where the rules show any. */
  pieces(cell: string, answer: string): Piece[] {
    return JSON.parse(this.#raw.pieces(json(cell), json(answer)));
  }

  /** The shots in order. They are numbered from 1. */
  shots(): ChartShot[] {
    return JSON.parse(this.#raw.shots());
  }

  /** The number of the first shot after which no layout agrees with the chart. */
  contradiction(limits: Search = {}): number | null {
    return search(this.#raw, limits, (copy, limits) => copy.contradiction(json(limits)));
  }

  /** Gives the shot with this number another answer. */
  change(number: number, answer: string): void {
    this.#raw.change(json(number), json(answer));
  }

  /** Rubs out the shot with this number. */
  remove(number: number): void {
    this.#raw.remove(json(number));
  }

  /** Rubs out the last answer. */
  undo(): void {
    this.#raw.undo();
  }

  /** The chart as the first seat would see a solo game. */
  snapshot(): Snapshot {
    return JSON.parse(this.#raw.snapshot());
  }

  /** The best shots. It takes up to a second unless it is limited. */
  hint(limits: Search = {}): Hints {
    return search(this.#raw, limits, (copy, limits) => copy.hint(json(limits)));
  }

  /** A whole salvo of `top` shots. It takes up to a second unless it is limited. */
  salvo(limits: Search = {}): Hints {
    return search(this.#raw, limits, (copy, limits) => copy.salvo(json(limits)));
  }

  /** The odds of each cell. With too few `nodes` they are estimates. */
  heat(limits: Search = {}): Heat {
    return search(this.#raw, limits, (copy, limits) => copy.heat(json(limits)));
  }

  /** The shots, as the constructor takes them. */
  toString(): string {
    return this.#raw.text();
  }

  /** What the constructor takes. */
  toJSON(): { game: string; rules: Record<string, string>; shots: string } {
    const { rules } = this;
    return { game: rules.name, rules: rules.options(), shots: this.toString() };
  }
}
