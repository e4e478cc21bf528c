// The catalogue, from which every menu is built.

import { catalogue, Rules, type GameInfo } from "grid-games";
import { optionName, presetName, say } from "./words";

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

/** A preset, and the options in which some rules differ from it. */
export interface Variant {
  preset: string;
  changes: Record<string, string>;
}

/** Rules as the preset that is nearest to them. */
export function variantOf(rules: Rules): Variant {
  const { name, presets } = infoOf(rules.name);
  const variants = presets.map(({ name: preset }) => {
    const usual = new Rules(name, preset).options();
    const own = Object.entries(rules.options()).filter(([key, value]) => usual[key] !== value);
    return { preset, changes: Object.fromEntries(own) };
  });
  const count = ({ changes }: Variant): number => Object.keys(changes).length;
  return variants.reduce((best, next) => (count(next) < count(best) ? next : best));
}

export function changesText({ changes }: Variant): string {
  const each = Object.entries(changes).map(([name, value]) => `${optionName(name)}: ${value}`);
  return each.join(", ");
}

export function titleOf(rules: Rules): string {
  const variant = variantOf(rules);
  const parts = [say(infoOf(rules.name).title), presetName(variant.preset), changesText(variant)];
  return parts.filter(Boolean).join(" · ");
}
