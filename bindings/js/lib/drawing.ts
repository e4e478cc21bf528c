import type { Heat, Snapshot, TreeMark } from "./generated/types.js";
import { raw } from "./module.js";
import { json } from "./values.js";

export interface Drawing {
  /** Whether each disc, stone or shot shows its number. */
  numbers?: boolean;
  /** Marks on the last board, such as those of a tree's node. */
  marks?: TreeMark[];
  /** Odds on the last board. */
  heat?: Heat | null;
}

/** A snapshot as the text of an SVG file. */
export function draw(snapshot: Snapshot, drawing: Drawing = {}): string {
  return raw.draw(json(snapshot), json(drawing));
}
