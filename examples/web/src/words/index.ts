// The chosen language, and all text in it.

import type { Hint, Look, RefusalData, Remark, TreeInfo } from "grid-games";
import { preference } from "../preference";
import { GAME } from "./game";
import { relettered } from "./lettering";
import {
  CALLS,
  FINISHES,
  LEFT_OUT,
  MARKS,
  OPTIONS,
  PRESETS,
  RANKS,
  REASONS,
  type Names,
} from "./names";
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

/** A piece in the package's notation, such as `A1-A4` or `C5-up`. */
export function pieceName(name: string): string {
  const arrows: Partial<Record<string, string>> = { up: "↑", right: "→", down: "↓", left: "←" };
  return relettered(name).replace(/-([a-z]+)$/, (rest, way: string) => arrows[way] ?? rest);
}

/** The result that a file states. */
export function statedText({ verdict }: TreeInfo, look: Look): string | undefined {
  if (!verdict) return undefined;
  const { winner, margin, finish } = verdict;
  if (!winner) return t("A draw");
  const how = margin === null || finish !== "played" ? named(FINISHES)(finish, "") : `+${margin}`;
  return [t("A win for {color}", { color: markName(look[winner]) }), how]
    .filter(Boolean)
    .join(", ");
}

export function leftOutText(parts: Remark[], isOffMainLine: boolean): string {
  const names = parts.map(({ code, text }) => named(LEFT_OUT)(code, text)).join(", ");
  const lacksLine = isOffMainLine && parts.some(({ code }) => code === "variations");
  const advice = lacksLine ? t("To download the line on the screen, make it the main line.") : "";
  return `${t("This format leaves out: {parts}.", { parts: names })} ${advice}`.trim();
}

export function percent(chance: number): string {
  return chance.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 1 });
}

export function valueText({ unit, value, text, exact }: Hint): string {
  const moves = 1_000_000 - Math.abs(value);
  if (unit === "win") return t("wins in {moves}", { moves });
  if (unit === "loss") return t("loses in {moves}", { moves });
  if (unit === "rank") return t("rank {place}", { place: -value });
  if (unit === "discs") return t("{value} discs", { value: text });
  if (unit === "score") return t("score {value}", { value: text });
  return t("{value} chance", { value: (exact ? "" : "≈") + percent(value) });
}

function sentence(text: string): string {
  // One that begins with a cell keeps that cell's case.
  return /^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function remarkText({ code, text, cells, values }: Remark): string {
  const translated = pick([undefined, ...(REMARKS[code] ?? [])]);
  if (!translated) return sentence(text);
  const cause = values.cause && explain({ code: values.cause, error: text, cells, values });
  return fill(translated, { ...values, cause });
}

export function explain({ code, error, cells, values }: RefusalData): string {
  const row = REFUSALS[`${code}/${values.part ?? values.reason ?? ""}`] ?? REFUSALS[code];
  const translated = pick([undefined, ...(row ?? [])]);
  if (!translated) return sentence(error);
  const { game, line, move = values.number } = values;
  const places = [
    Number(game) > 1 && t("game {game}", { game }),
    line && t("line {line}", { line }),
    move && t("move {move}", { move }),
  ];
  const where = sentence(places.filter(Boolean).join(language.value === "zh" ? "" : ", "));
  const option = optionName(values.option ?? "");
  const blanks = { ...values, cell: cells[0], other: cells[1], error, option };
  return (where && `${where}: `) + relettered(fill(translated, blanks)).trim();
}
