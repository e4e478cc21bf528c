// A sheet of a game on paper.

import type { Rules } from "grid-games";
import { infoOf } from "../games";
import { Shelf, type Kept } from "../library/shelf";
import { chartOf, type Notes } from "../thinking/jobs";
import { unlettered } from "../words/lettering";

interface Stored extends Notes {
  /** The cells that await their answers: one, or a salvo's. */
  aim?: string[];
  /** The shots in a salvo, once there are fewer than at the start. */
  salvo?: number;
}

export type Sheet = Kept<Stored>;

export const noting = new Shelf<Stored>("paper", (text) => {
  const notes = JSON.parse(text) as Stored;
  return { ...notes, shots: chartOf(notes).toString() };
});

/** The size of each piece that is hidden at the start. */
export function fleetOf(notes: Notes): number[] {
  return chartOf({ ...notes, shots: "" }).snapshot().boards[0]?.afloat ?? [];
}

/** The shots in a salvo, under rules that have salvos. */
export function salvoOf(notes: Sheet): number | undefined {
  const hasSalvos = Object.values(notes.rules).includes("salvo");
  return hasSalvos ? (notes.salvo ?? fleetOf(notes).length) : undefined;
}

/** Starts a sheet with the shots in a person's text. It throws if no layout keeps the rules. */
export function begin(rules: Rules, text: string): void {
  const blank = { game: rules.name, rules: rules.options(), shots: "" };
  const [board] = chartOf(blank).snapshot().boards;
  const shots = board ? unlettered(text, board, infoOf(rules.name).alphabets) : text;
  noting.add({ ...blank, shots: chartOf({ ...blank, shots }).toString() });
}
