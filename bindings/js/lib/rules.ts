import type { GameInfo } from "./generated/types.js";
import { raw } from "./module.js";
import { json, options, seeded, type Seed } from "./values.js";

/** A preset's name, or options with the preset under `preset` if it is not the default. */
export type RulesSpec = string | Rules | Record<string, string | number | boolean | null>;

/** The games, presets and options, each with a line of description. */
export function catalogue(): GameInfo[] {
  return JSON.parse(raw.catalogue());
}

/** @internal */
export function named(game: string, rules?: RulesSpec): string {
  return json([game, rules]);
}

/** @internal */
export function rulesFrom(reply: string): Rules {
  const [game, fields] = JSON.parse(reply);
  return new Rules(game, fields);
}

/** A game with its preset and options. */
export class Rules {
  /** The game's name. */
  readonly name: string;
  /** The preset that has just these options, if any does. */
  readonly presetName: string | null;
  /** What each player hides, in the plural, if anything. */
  readonly hides: string | null;
  /** Whether one player shoots at a layout that nobody plays. */
  readonly isSolo: boolean;
  readonly #options: Record<string, string>;
  readonly #lines: string[];

  constructor(game: string, rules?: RulesSpec) {
    const described = JSON.parse(raw.describe(named(game, rules)));
    [[this.name, this.presetName, this.hides, this.isSolo], this.#options, this.#lines] = described;
  }

  /** Every option with its value. */
  options(): Record<string, string> {
    return { ...this.#options };
  }

  /** The rules in a few English sentences. */
  explain(): string[] {
    return [...this.#lines];
  }

  /** A layout that keeps the pieces that are placed, and has the rest drawn uniformly. */
  randomLayout(given: { placed?: string[]; seed?: Seed } = {}): string[] {
    const { placed = [], seed } = options(given, "placed", "seed");
    return JSON.parse(raw.random_layout(named(this.name, this), json(placed), seeded(seed)));
  }

  toJSON(): Record<string, string> {
    return this.options();
  }
}
