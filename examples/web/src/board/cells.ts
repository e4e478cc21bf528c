// Between the names of cells and their places on the screen.

import type { Board } from "grid-games";

/** A row and a column, from the top left. */
export type Place = readonly [row: number, column: number];

export function nameAt(board: Board, [row, column]: Place): string {
  const labels = [board.rows[row], board.columns[column]];
  return (board.naming === "row-column" ? labels : labels.reverse()).join("");
}

export function placeOf(board: Board, name: string): Place {
  const labels = [name.replace(/\d/g, ""), name.replace(/\D/g, "")];
  const [row = "", column = ""] = board.naming === "row-column" ? labels : labels.reverse();
  return [board.rows.indexOf(row), board.columns.indexOf(column)];
}

export function isCell(board: Board, name: string): boolean {
  return !placeOf(board, name).includes(-1);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The top left and the bottom right corner of the box around some places. */
export function bounds(places: Place[]): [Place, Place] {
  const [rows, columns] = [places.map(([row]) => row), places.map(([, column]) => column)];
  return [
    [Math.min(...rows), Math.min(...columns)],
    [Math.max(...rows), Math.max(...columns)],
  ];
}

/** The action that a cell stands for: its own, or its column's or row's in a game that is played so. */
export function actionAt(board: Board, name: string, legal: string[]): string {
  const [row, column] = placeOf(board, name);
  const isPlayedBy = (labels: string[]): boolean => labels.some((label) => legal.includes(label));
  if (legal.includes(name)) return name;
  if (isPlayedBy(board.columns)) return board.columns[column] ?? name;
  return isPlayedBy(board.rows) ? (board.rows[row] ?? name) : name;
}

/** Where an action is pointed out: on its cell, or at the head of its column or row. */
export function cellOf(board: Board, action: string): string {
  const [row, column] = [board.rows.indexOf(action), board.columns.indexOf(action)];
  if (column >= 0) return nameAt(board, [0, column]);
  return row >= 0 ? nameAt(board, [row, 0]) : action;
}
