import { Match, type Board, type GameInfo, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../board/Picture";

/** The moves that are played, and the most cells a side that are shown of a board without pieces. */
const [MOVES, SIDE] = [12, 8];

function middle<T>(all: T[]): T[] {
  const start = Math.max(0, (all.length - SIDE) >> 1);
  return all.slice(start, start + SIDE);
}

function sampleOf({ name, hides }: GameInfo): { snapshot: Snapshot; board: Board | undefined } {
  const match = Match.random(name, { seed: 1 });
  for (let move = 0; move < MOVES && match.turn; move++) {
    const request = match.botRequest(match.turn, { level: "easy", nodes: 200 });
    if (request) match.request(match.turn, request);
  }
  const snapshot = match.snapshot("first");
  const [board] = snapshot.boards;
  if (hides || !board) return { snapshot, board };
  const [rows, columns] = [middle(board.rows), middle(board.columns)];
  return { snapshot, board: { ...board, rows, columns, marks: middle(board.marks).map(middle) } };
}

/** A picture of a game under way. */
export function Sample({ game }: { game: GameInfo }): JSX.Element {
  return <Picture {...useMemo(() => sampleOf(game), [game])} />;
}
