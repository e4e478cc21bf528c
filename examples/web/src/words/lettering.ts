// Cells under the letters that a language's players use, such as В7 in Russian sea battle.

import { signal } from "@preact/signals";
import type { Alphabet, Board } from "grid-games";
import { language } from ".";
import { isCell, nameAt, placeOf } from "../board/cells";

/** The board on the screen, whose cells are the ones that any text speaks of. */
export const lettered = signal<{ board: Board; alphabets: Alphabet[] }>();

export function lettersFor(alphabets: Alphabet[] = []): string[] | undefined {
  const own = alphabets.find((alphabet) => alphabet.language === language.value);
  return own && Array.from(own.letters);
}

/** Renames the cells in a text of the package's. */
export function relettered(text: string): string {
  const { board, alphabets } = lettered.value ?? {};
  const letters = lettersFor(alphabets);
  if (!board || !letters) return text;
  return text.replace(/\b[a-z]\d+\b/gi, (name) => {
    const [row, column] = placeOf(board, name);
    return isCell(board, name) ? `${letters[column] ?? ""}${row + 1}` : name;
  });
}

/** Gives the cells in a person's text the package's names. */
export function unlettered(text: string, board: Board, alphabets: Alphabet[]): string {
  const letters = alphabets.flatMap((alphabet) => Array.from(alphabet.letters));
  return text.replace(/(?<!\p{L})(\p{L})(\d+)/gu, (name, letter: string, row: string) => {
    const column = letters.indexOf(letter.toUpperCase());
    const own = column < 0 ? "" : nameAt(board, [Number(row) - 1, column]);
    return isCell(board, own) ? own : name;
  });
}
