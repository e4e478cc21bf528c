// The catalogue, from which every menu is built.

import { catalogue, type GameInfo, type Rules } from "grid-games";
import { presetName, say } from "./words";

export const GAMES = catalogue();

/** The entry of a game, or of the game whose solo form it is. */
export function infoOf(name: string): GameInfo {
  const info = GAMES.find((game) => game.name === name || game.solo === name);
  if (!info) throw new Error(`there is no game called ${name}`);
  return info;
}

export function isSolo(name: string): boolean {
  return infoOf(name).solo === name;
}

export function titleOf(rules: Rules): string {
  const preset = rules.presetName;
  return say(infoOf(rules.name).title) + (preset ? ` · ${presetName(preset)}` : "");
}
