// Reading a file, which for thousands of games takes seconds. Only the worker runs it.

import { Book, read, Refusal, Tree, type RefusalData, type Remark } from "grid-games";
import type { GameFile } from "../library/database";

/** A game of a file, as a list shows it. */
export type Listed =
  | { players: string; occasion: string; moves: number; opening: string[] }
  | { refusal: RefusalData };

export interface Reading {
  index: number;
  /** In JSON. */
  tree: string;
  remarks: Remark[];
  /** All the file's games, unless one was asked for. */
  games: Listed[];
}

/** The moves by which a game with no names is told from the others. */
const OPENING = 4;

function listed(game: Tree | Refusal): Listed {
  if (game instanceof Refusal) return { refusal: game.toJSON() };
  const { black, white, event, date } = game.info;
  const moves = game.line().flatMap(({ action }) => action ?? []);
  return {
    players: (black ?? white) ? [black ?? "?", white ?? "?"].join(" – ") : "",
    occasion: [event, date].filter(Boolean).join(", "),
    moves: moves.length,
    opening: moves.slice(0, OPENING),
  };
}

/** The last file, since its other games are often opened next. */
let last: { id: string; games: (Tree | Refusal)[]; book?: Book } | undefined;

function contentOf({ id, parts, as }: Omit<GameFile, "games">): NonNullable<typeof last> {
  if (last?.id !== id) last = { id, games: read(parts, as) };
  return last;
}

export function bookOf(file: Omit<GameFile, "games">): Book {
  const content = contentOf(file);
  return (content.book ??= new Book(content.games));
}

/** A game of a file, by default the first sound one. If there is none, it throws the refusal. */
export function readFile(file: Omit<GameFile, "games">, wanted?: number): Reading {
  const { games } = contentOf(file);
  const index =
    wanted ??
    Math.max(
      0,
      games.findIndex((game) => game instanceof Tree),
    );
  const game = games[index];
  if (!(game instanceof Tree)) throw game ?? new RangeError();
  const all = wanted === undefined ? games.map(listed) : [];
  return { index, tree: JSON.stringify(game), remarks: game.remarks, games: all };
}
