// A sheet of a game on paper.

import { Chart, type Rules } from "grid-games";
import { infoOf } from "../games";
import { Shelf, type Kept } from "../library/shelf";
import type { Notes } from "../thinking/jobs";
import { unlettered } from "../words/lettering";

interface Stored extends Notes {
  /** The cells that await their answers: one, or a salvo's. */
  aim?: string[];
}

export type Sheet = Kept<Stored>;

export function chartOf({ game, rules, shots }: Notes): Chart {
  return new Chart(game, { rules, shots });
}

export const noting = new Shelf<Stored>("paper", (text) => {
  const notes = JSON.parse(text) as Stored;
  return { ...notes, shots: chartOf(notes).toString() };
});

/** Starts a sheet with the shots in a person's text. It throws if no layout keeps the rules. */
export function begin(rules: Rules, text: string): void {
  rules.randomLayout();
  const blank = { game: rules.name, rules: rules.options(), shots: "" };
  const [board] = chartOf(blank).snapshot().boards;
  const shots = board ? unlettered(text, board, infoOf(rules.name).alphabets) : text;
  noting.add({ ...blank, shots: chartOf({ ...blank, shots }).toString() });
}
