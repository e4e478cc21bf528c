// All the work that takes time. Only the worker runs it.

import { Book, catalogue, Chart, loadWeights, Match, read, Refusal } from "grid-games";
import type { Explored, Heat, Hints, Level, Player, Request, Review } from "grid-games";
import type { GameFile } from "../library/database";
import { bookOf, readFile, type Reading } from "./reading";

/** The answers from a game on paper. */
export interface Notes {
  game: string;
  rules: Record<string, string>;
  shots: string;
}

/** A stored match, or notes. */
export type Subject = string | Notes;

export type Job =
  | { kind: "bot"; subject: string; seat: Player; level: Level }
  | { kind: "hint"; subject: Subject; salvo?: number | undefined }
  | { kind: "heat"; subject: Subject }
  | { kind: "contradiction"; subject: Notes }
  | { kind: "review"; subject: string }
  /** `from` is a number of even moves, or a list of lines. */
  | { kind: "opening"; game: string; rules: Record<string, string>; from: number | ArrayBuffer }
  | { kind: "explore"; file: Omit<GameFile, "games">; subject: string }
  | { kind: "read"; file: Omit<GameFile, "games">; index?: number | undefined };

export interface Answers {
  read: Reading;
  explore: Explored;
  opening: string[];
  bot: Request | null;
  contradiction: number | null;
  hint: Hints;
  heat: Heat;
  review: Review;
}

/** Milliseconds. The levels below expert mostly need less. */
const TIME = { bot: 1500, hint: 700, review: 100 };
/** A move gets at most one of so many shares of the time that is left. */
const SHARES_OF_CLOCK = 10;
/** Past this work, the odds are estimated. */
const HEAT = { nodes: 5_000_000 };

const HINT = { top: 3, time: TIME.hint };

export function chartOf({ game, rules, shots }: Notes): Chart {
  return new Chart(game, { rules, shots });
}

async function loadWeightsFor(game: string): Promise<void> {
  if (catalogue().some((info) => info.name === game && info.has_weights)) await loadWeights();
}

async function opened({ game, rules, from }: Job & { kind: "opening" }): Promise<Match> {
  if (typeof from === "number") {
    await loadWeightsFor(game);
    return Match.even(game, { rules, moves: from });
  }
  const lines = read(from, { game, rules });
  if (lines.every((line) => line instanceof Refusal)) throw lines[0] ?? new RangeError();
  return new Book(lines).randomLine({ rules });
}

export async function run(
  job: Job,
  onProgress: (searches: number) => void,
): Promise<Answers[Job["kind"]]> {
  if (job.kind === "read") return readFile(job.file, job.index);
  if (job.kind === "explore") return bookOf(job.file).explore(Match.load(job.subject));
  if (job.kind === "opening")
    return (await opened(job)).snapshot().events.map(({ action }) => action);
  if (job.kind === "contradiction") return chartOf(job.subject).contradiction(HEAT);
  if (typeof job.subject !== "string") {
    const chart = chartOf(job.subject);
    if (job.kind !== "hint") return chart.heat(HEAT);
    return job.salvo ? chart.salvo({ ...HINT, top: job.salvo }) : chart.hint(HINT);
  }
  const match = Match.load(job.subject);
  const isWeak = job.kind === "bot" && job.level !== "expert";
  if (!isWeak) await loadWeightsFor(match.rules.name);
  switch (job.kind) {
    case "bot": {
      const left = match.snapshot().seats[job.seat === "first" ? 0 : 1].time_left ?? Infinity;
      const time = Math.min(TIME.bot, Math.ceil(left / SHARES_OF_CLOCK));
      return match.botRequest(job.seat, { level: job.level, time });
    }
    case "hint":
      return match.hint(HINT);
    case "heat":
      return match.heat({ ...HEAT, seat: match.turn ?? "first" });
    case "review":
      return match.review({ time: TIME.review, onProgress });
  }
}
