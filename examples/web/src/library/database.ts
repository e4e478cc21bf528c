// What the browser keeps: a record for each game, and the files that hold several.

import type { ReadOptions } from "grid-games";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Listed } from "../thinking/reading";

export const KINDS = ["play", "review", "paper"] as const;
/** Each tab has a kind of its own. A seat in a room is shown under Play. */
export type Kind = (typeof KINDS)[number] | "room";

export function tabOf(kind: Kind): Exclude<Kind, "room"> {
  return kind === "room" ? "play" : kind;
}

export interface Entry {
  id: string;
  kind: Kind;
  /** Another at each change, by which a window can tell that its own copy is stale. */
  revision: string;
  created: number;
  changed: number;
  /** The game in JSON. It stays text, so that one which does not open can be handed back as it is. */
  text: string;
  /** The file that it came from, which is kept for as long as any of its games. */
  file?: string | undefined;
}

export interface GameFile {
  id: string;
  /** The file, with any that came beside it. */
  parts: (Uint8Array | string)[];
  as: ReadOptions;
  games: Listed[];
}

interface Schema extends DBSchema {
  games: { key: string; value: Entry };
  files: { key: string; value: GameFile };
}

let connection: IDBPDatabase<Schema> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  function drop(): void {
    connection?.close();
    connection = undefined;
  }
  return (connection ??= await openDB<Schema>("grid-games", 1, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("files", { keyPath: "id" });
    },
    blocking: drop,
    terminated: drop,
  }));
}

/** Writes an entry, unless the stored one is none of the revisions that it grew from. Returns what stands. */
export async function write(entry: Entry, bases: string[]): Promise<Entry> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  async function swap(): Promise<Entry> {
    const stored = await store.get(entry.id);
    if (stored && !bases.includes(stored.revision)) return stored;
    await store.put(entry);
    return entry;
  }
  const [standing] = await Promise.all([swap(), done]);
  return standing;
}

export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
