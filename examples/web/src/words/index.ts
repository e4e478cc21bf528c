// The chosen language, and all text in it.

import type { Hint, RefusalData, Remark, TreeInfo } from "grid-games";
import { preference } from "../preference";
import { GAME } from "./game";
import { relettered } from "./lettering";
import { CALLS, MARKS, OPTIONS, PRESETS, RANKS, REASONS, type Names } from "./names";
import { PAGE } from "./page";
import { REFUSALS, REMARKS } from "./refusals";

/** From English, or from a code that comes with its English. */
export type Translations = Partial<Record<string, readonly [zh: string, ru: string]>>;
type Values = Partial<Record<string, string | number>>;

export const LANGUAGES = { en: "English", zh: "中文", ru: "Русский" };
const CODES = Object.keys(LANGUAGES);
const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
export const language = preference("language", CODES, spoken ?? "en");

function pick(row: readonly (string | undefined)[]): string | undefined {
  return row[CODES.indexOf(language.value)];
}

function fill(text: string, values: Values): string {
  return text.replace(/\{(\w*)\}/g, (_, name: string) => String(values[name] ?? ""));
}

/** Finds a text in a table as it is, or else with {} for its last figure. */
function lookUp<Row>(table: Partial<Record<string, Row>>, text: string): [Row | undefined, Values] {
  const figure = text.match(/\d+([x,] ?\d+)*/g)?.at(-1) ?? "";
  const key = [text, text.replace(figure, "{}")].find((key) => Object.hasOwn(table, key));
  return [key === undefined ? undefined : table[key], { "": figure }];
}

/** A text of the page's own. */
export function t(text: keyof typeof PAGE, values: Values = {}): string {
  return fill(pick([text, ...PAGE[text]]) ?? text, values);
}

const SENTENCES = { ...GAME, ...RANKS };

/** An English sentence from the package. One that is not known stays English. */
export function say(sentence: string): string {
  const [row, values] = lookUp(SENTENCES, sentence);
  const translated = pick([undefined, ...(row ?? [])]);
  return translated ? fill(translated, values) : sentence;
}

/** A name of the package's. One that is not known stays as it is, or as `otherwise`. */
function named(table: Names): (name: string, otherwise?: string) => string {
  return (name, otherwise) => {
    const [row, values] = lookUp(table, name);
    return row ? fill(pick(row) ?? name, values) : (otherwise ?? name);
  };
}

export const presetName = (name: string): string => named(PRESETS)(name, sentence(name));
export const optionName = (name: string): string => named(OPTIONS)(name);
export const markName = (name: string): string => named(MARKS)(name);
export const callName = (name: string): string => named(CALLS)(name, relettered(name));
export const reasonName = (code: string, text: string): string =>
  named(REASONS)(code, `${sentence(text)}.`);

export function dateText(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function statedText({ result }: TreeInfo): string | null {
  return result;
}

export function percent(chance: number): string {
  return chance.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 1 });
}

export function valueText({ unit, value, text, exact }: Hint): string {
  const moves = 1_000_000 - Math.abs(value);
  if (unit === "win") return t("wins in {moves}", { moves });
  if (unit === "loss") return t("loses in {moves}", { moves });
  if (unit === "discs") return t("{value} discs", { value: text });
  if (unit === "score") return t("score {value}", { value: text });
  return unit === "chance"
    ? t("{value} chance", { value: (exact ? "" : "≈") + percent(value) })
    : text;
}

function sentence(text: string): string {
  // One that begins with a cell keeps that cell's case.
  return /^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function remarkText({ code, text }: Remark): string {
  const translated = pick([undefined, ...(REMARKS[code] ?? [])]);
  return translated ? fill(translated, { error: text }) : sentence(text);
}

export function explain({ code, error, cells, values }: RefusalData): string {
  const translated = pick([undefined, ...(REFUSALS[code] ?? [])]);
  if (!translated) return sentence(error);
  const { game, line, move = values.number } = values;
  const places = [
    Number(game) > 1 && t("game {game}", { game }),
    line && t("line {line}", { line }),
    move && t("move {move}", { move }),
  ];
  const where = sentence(places.filter(Boolean).join(language.value === "zh" ? "" : ", "));
  const blanks = {
    ...values,
    cell: cells[0],
    other: cells[1],
    error,
    option: optionName(values.option ?? ""),
  };
  return (where && `${where}: `) + relettered(fill(translated, blanks)).trim();
}
