// The garbage collector frees the module's objects only between tasks, so one long loop of self-play
// would fill the module's memory. Only the latest matches stay there, and the others wait as text.

import type { RawMatch } from "./generated/module.js";
import { raw } from "./module.js";

const LIVE = 4096;
const ring: Slot[] = [];
let next = 0;

export class Slot {
  #held: RawMatch | [stored: string, generator: string];

  constructor(held: RawMatch) {
    this.#held = held;
    this.#enter();
  }

  get raw(): RawMatch {
    if (!Array.isArray(this.#held)) return this.#held;
    const revived = raw.RawMatch.load(this.#held[0], "0");
    revived.set_generator(this.#held[1]);
    this.#held = revived;
    this.#enter();
    return revived;
  }

  #enter(): void {
    const oldest = ring[next];
    if (oldest) {
      const held = oldest.raw;
      oldest.#held = [held.store(), held.generator()];
      held.free();
    }
    ring[next] = this;
    next = (next + 1) % LIVE;
  }
}
