// What is drawn over the cells. Each sign has a shape or a text, and words for a screen reader.

import type { Board, Heat, Hints, Snapshot } from "grid-games";
import { percent, t } from "../words";
import { nameAt } from "./cells";

export interface Sign {
  cell: string;
  /** Its CSS class. */
  kind: string;
  label: string;
  text?: string;
  /** From 0 to 1, for a sign that is shaded. */
  strength?: number;
}

export function signs(cells: string[], kind: string, label: string): Sign[] {
  return cells.map((cell) => ({ cell, kind, label }));
}

/** The signs of the board that the viewer acts on. */
export function ruleSigns({ flips, legal, forbidden, offered, lines, decision }: Snapshot): Sign[] {
  const flipping = Object.entries(flips).filter(([cell]) => legal.includes(cell));
  const winning = lines.flatMap((line) => line.cells);
  // Where an opening confines a stone, the few points that it may take are shown.
  const confined = decision?.kind === "opening-stone" && legal.length < 100 ? legal : [];
  return [
    ...flipping.map(([cell, count]) => ({
      cell,
      kind: "legal",
      label: t("flips {count}", { count }),
    })),
    ...signs(confined, "legal", t("allowed")),
    ...signs(forbidden, "forbidden", t("forbidden")),
    ...signs(offered, "offered", t("offered")),
    ...signs(winning, "winning", t("winning line")),
  ];
}

export function hintSigns(hints: Hints | undefined): Sign[] {
  return (hints?.moves ?? []).map(({ move }, index) => ({
    cell: move,
    kind: "hint",
    label: t("hint {rank}", { rank: index + 1 }),
    text: String(index + 1),
  }));
}

export function heatSigns(board: Board, heat: Heat | undefined): Sign[] {
  const chances = heat?.chances ?? [];
  const best = Math.max(...chances.flat());
  return chances
    .flatMap((line, row) =>
      line.map((chance, column) => ({
        cell: nameAt(board, [row, column]),
        kind: "heat",
        label: percent(chance),
        text: chance < 0.005 ? "<1" : String(Math.round(chance * 100)),
        strength: chance / best,
      })),
    )
    .filter((sign) => sign.strength > 0);
}
