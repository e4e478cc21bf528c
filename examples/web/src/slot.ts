// A game that outlasts a reload. Stored text that does not open is left as it is until the person
// discards it.

import { signal } from "@preact/signals";
import type { RefusalData } from "grid-games";
import { coded } from "./coded";
import { tell } from "./notice";
import { keep, recall } from "./preference";
import { t } from "./words";

export class Slot<Game> {
  readonly game = signal<Game>();
  readonly damage = signal<{ text: string; cause: RefusalData }>();
  private isKept = true;

  constructor(
    readonly key: string,
    open: (text: string) => Game,
  ) {
    const text = recall(key);
    if (text === null) return;
    try {
      this.game.value = open(text);
    } catch (cause) {
      this.damage.value = { text, cause: coded(cause) };
    }
  }

  set(game: Game | undefined): void {
    this.game.value = game;
    if (this.damage.value) return;
    const wasKept = this.isKept;
    this.isKept = keep(this.key, game === undefined ? null : JSON.stringify(game));
    if (wasKept && !this.isKept)
      tell(() => t("This browser cannot store the game. Download it to keep it."));
  }

  discardDamaged(): void {
    this.damage.value = undefined;
    this.set(this.game.value);
  }
}
