// What is drawn over the cells. Each sign has a shape or a text, and words for a screen reader.

import type { Board, Heat, Hints, ReviewedAction, Snapshot } from "grid-games";
import { percent, t } from "../words";
import { cellOf, nameAt } from "./cells";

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

/** The last turn's shots at a sheet, of which there may be many. */
export function recentSigns({ events }: Snapshot, { owner, last }: Board): Sign[] {
  const end = events.findLastIndex(({ seat }) => seat !== owner) + 1;
  const start = events.slice(0, end).findLastIndex(({ seat }) => seat === owner) + 1;
  const cells = events.slice(start, end).flatMap(({ shots }) => shots.map(({ cell }) => cell));
  const earlier = cells.filter((cell) => cell !== last);
  return signs([...new Set(earlier)], "last", t("last turn"));
}

export function hintSigns(board: Board, hints: Hints | undefined): Sign[] {
  return (hints?.moves ?? []).map(({ move }, index) => ({
    cell: cellOf(board, move),
    kind: "hint",
    label: t("hint {rank}", { rank: index + 1 }),
    text: String(index + 1),
  }));
}

/** On the position before a mistake: the move that was played, and the better one. */
export function mistakeSigns(board: Board, { played, best }: ReviewedAction): Sign[] {
  return [
    { cell: cellOf(board, played.move), kind: "mistake", label: t("played"), text: "?" },
    { cell: cellOf(board, best.move), kind: "better", label: t("better"), text: "!" },
  ];
}

/** In whole percent, where only a certainty is 100. */
function figure(chance: number): string {
  if (chance < 0.005) return "<1";
  return String(chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100);
}

export function heatSigns(board: Board, heat: Heat | undefined): Sign[] {
  const chances = heat?.chances ?? [];
  const best = Math.max(...chances.flat());
  return chances
    .flatMap((line, row) =>
      line.map((chance, column) => ({
        cell: nameAt(board, [row, column]),
        kind: "heat",
        ...(heat?.rough
          ? { label: t(chance > best / 2 ? "promising" : "unpromising") }
          : { label: percent(chance), text: figure(chance) }),
        strength: chance / best,
      })),
    )
    .filter((sign) => sign.strength > 0);
}
