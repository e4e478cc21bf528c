// Puts a match's snapshot together from the parts that the module gives.

import { MARKS } from "./generated/marks.js";
import type { RawMatch } from "./generated/module.js";
import type { Board, Event, Mark, Piece, Snapshot, Viewer } from "./generated/types.js";
import { json } from "./values.js";

const LETTER_A = 97;

function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** @internal Words that each have a space after them. */
export function words(text: string): string[] {
  const all = text.split(" ");
  all.pop();
  return all;
}

function marks(letters: string, width: number): Mark[][] {
  const rows: Mark[][] = [];
  for (let at = 0; at < letters.length;) {
    const row = new Array<Mark>(width);
    for (let column = 0; column < width; column++) {
      row[column] = MARKS[letters.charCodeAt(at++) - LETTER_A] ?? "empty";
    }
    rows.push(row);
  }
  return rows;
}

/** @internal What a match's snapshots have in common, so that it crosses from the module once. */
export class Snapshots {
  /** A whole snapshot, for what depends on the rules alone. */
  readonly #frame: Snapshot;
  readonly #events: Event[] = [];
  /** By viewer and owner, how far the game had come when they were last asked for. */
  readonly #pieces = new Map<string, { stage: string; pieces: Piece[] }>();

  constructor(raw: RawMatch) {
    this.#frame = JSON.parse(raw.snapshot(json("spectator")));
    this.add(this.#frame.events);
  }

  /** Must be told of each event. */
  add(events: Event[]): void {
    for (const event of events) this.#events.push(frozen(event));
  }

  take(raw: RawMatch, viewer: Viewer): Snapshot {
    const [legal = "", ...lines] = raw.brief_snapshot(json(viewer)).split("\n");
    const shown: Snapshot = JSON.parse(lines.pop() ?? "");
    shown.boards.forEach((board, index) => {
      const { columns, rows, naming } = this.#frame.boards[0] ?? board;
      board.marks = marks(lines[index] ?? "", columns.length);
      board.columns = columns.slice();
      board.rows = rows.slice();
      board.naming = naming;
      if (board.owner) board.pieces.push(...this.#piecesOn(raw, shown, board));
    });
    shown.events = this.#events.slice();
    shown.legal = words(legal);
    shown.rules = { ...this.#frame.rules };
    shown.shape = this.#frame.shape.map((row) => row.slice());
    return shown;
  }

  #piecesOn(raw: RawMatch, { viewer, phase }: Snapshot, { owner, afloat }: Board): Piece[] {
    const [sheet, stage] = [viewer + owner, phase + afloat.length];
    const known = this.#pieces.get(sheet);
    if (known?.stage === stage) return known.pieces;
    const pieces = frozen<Piece[]>(JSON.parse(raw.pieces(json(viewer), json(owner))));
    this.#pieces.set(sheet, { stage, pieces });
    return pieces;
  }
}
