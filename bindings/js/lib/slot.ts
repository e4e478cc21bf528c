// The garbage collector frees the module's objects only between tasks, so one long loop of self-play
// would fill the module's memory. Only so many matches stay there, and the others wait as text.

import type { RawMatch } from "./generated/module.js";
import { raw } from "./module.js";
import { json } from "./values.js";

const LIVE = 4096;
const live: Slot[] = [];
let uses = 0;

export class Slot {
  #held: RawMatch | [stored: string, generator: string];
  #lastUse = ++uses;

  constructor(held: RawMatch) {
    this.#held = held;
    this.#enter();
  }

  get raw(): RawMatch {
    this.#lastUse = ++uses;
    if (!Array.isArray(this.#held)) return this.#held;
    const revived = raw.RawMatch.load(this.#held[0], "0");
    revived.set_generator(this.#held[1]);
    this.#held = revived;
    this.#enter();
    return revived;
  }

  /**
   * Takes the place of the less recently used of two at random. The least recently used of all would
   * be the very next one, in a loop that goes round a few more matches than there are places.
   */
  #enter(): void {
    if (live.length < LIVE) {
      live.push(this);
      return;
    }
    const draw = (): number => Math.floor((Math.random() * LIVE) / 2);
    const at = (place: number): Slot => live[place] as Slot;
    const [low, high] = [draw(), LIVE / 2 + draw()];
    const place = at(low).#lastUse < at(high).#lastUse ? low : high;
    const held = at(place).raw;
    at(place).#held = [held.call(json({ type: "store" })), held.generator()];
    held.free();
    live[place] = this;
  }
}
