// Puts a match's snapshot together from the parts that the module gives.

import { MARKS } from "./generated/marks.js";
import type { Event, Mark, Snapshot } from "./generated/types.js";

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** @internal Words that each have a space after them. */
export function words(text: string): string[] {
  const all = text.split(" ");
  all.pop();
  return all;
}

/**
 * @internal Completes a brief snapshot from an earlier one of the same match. Its new events are added
 * to the known ones, which later snapshots share.
 */
export function completed(reply: string, earlier: Snapshot, known: Event[]): Snapshot {
  const [legal = "", ...letters] = reply.split("\n");
  const shown: Snapshot = JSON.parse(letters.pop() ?? "");
  shown.boards.forEach((board, index) => {
    const [marks, first] = [letters[index] ?? "", "a".charCodeAt(0)];
    const { columns, rows, naming } = earlier.boards[0] ?? board;
    let at = 0;
    const next = (): Mark => MARKS[marks.charCodeAt(at++) - first] ?? "empty";
    board.marks = rows.map(() => columns.map(next));
    board.columns = columns.slice();
    board.rows = rows.slice();
    board.naming = naming;
  });
  for (const event of shown.events) known.push(frozen(event));
  shown.events = known.slice();
  shown.legal = words(legal);
  shown.rules = { ...earlier.rules };
  shown.shape = earlier.shape.map((row) => row.slice());
  return shown;
}
