// The games of one kind, as objects.

import { batch } from "@preact/signals";
import { go } from "../route";
import { freshId, type Entry, type Kind } from "./database";
import { entries, save } from "./entries";

/** A game with the id of its record. A change makes a new one. */
export type Kept<Game> = Game & { id: string };

/** The most recently changed first. */
export function recent(kind?: Kind): Entry[] {
  const all = [...entries.value.values()].filter((entry) => !kind || entry.kind === kind);
  return all.sort((a, b) => b.changed - a.changed);
}

export class Shelf<Game extends object> {
  readonly #opened = new WeakMap<Entry, Kept<Game>>();

  constructor(
    private readonly kind: Kind,
    private readonly parse: (text: string) => Game,
    private readonly fileOf?: (game: Game) => string | undefined,
  ) {}

  /** Throws if the entry is damaged. */
  open(entry: Entry): Kept<Game> {
    const game = this.#opened.get(entry) ?? { ...this.parse(entry.text), id: entry.id };
    this.#opened.set(entry, game);
    return game;
  }

  /** A game as it now stands, unless it is gone or damaged. */
  get(id = ""): Kept<Game> | undefined {
    const entry = entries.value.get(id);
    try {
      return entry && this.open(entry);
    } catch {
      return undefined;
    }
  }

  latest(): Kept<Game> | undefined {
    return this.get(recent(this.kind)[0]?.id);
  }

  set(game: Kept<Game>): void {
    const text = JSON.stringify({ ...game, id: undefined });
    batch(() => {
      const entry = save({ id: game.id, kind: this.kind, text, file: this.fileOf?.(game) });
      this.#opened.set(entry, game);
    });
  }

  /** Gives a game a record of its own, and goes to it. */
  add(game: Game): void {
    const id = freshId();
    this.set({ ...game, id });
    go(`${this.kind}/${id}`);
  }
}
