import { MARKS } from "./generated/marks.js";
import type { Mark, Snapshot } from "./generated/types.js";

const LETTER_A = 97;

/** @internal Reads a snapshot whose marks come first, as letters. */
export function snapshotFrom(text: string): Snapshot {
  const shown: Snapshot = JSON.parse(text.slice(text.indexOf("{")));
  let at = 0;
  const next = (): Mark => MARKS[text.charCodeAt(at++) - LETTER_A] ?? "empty";
  for (const board of shown.boards) board.marks = board.rows.map(() => board.columns.map(next));
  return shown;
}
