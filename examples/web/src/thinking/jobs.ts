// All the work that takes time. Only the worker runs it.

import { catalogue, Chart, loadWeights, Match } from "grid-games";
import type { Heat, Hints, Level, Player, Request, Review } from "grid-games";
import type { GameFile } from "../library/database";
import { readFile, type Reading } from "./reading";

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
  | { kind: "read"; file: Omit<GameFile, "games">; index?: number | undefined };

export interface Answers {
  read: Reading;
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

export async function run(
  job: Job,
  onProgress: (searches: number) => void,
): Promise<Answers[Job["kind"]]> {
  if (job.kind === "read") return readFile(job.file, job.index);
  if (job.kind === "contradiction") return chartOf(job.subject).contradiction(HEAT);
  if (typeof job.subject !== "string") {
    const chart = chartOf(job.subject);
    if (job.kind !== "hint") return chart.heat(HEAT);
    return job.salvo ? chart.salvo({ ...HINT, top: job.salvo }) : chart.hint(HINT);
  }
  const match = Match.load(job.subject);
  const isWeak = job.kind === "bot" && job.level !== "expert";
  const info = catalogue().find(({ name }) => name === match.rules.name);
  if (info?.has_weights && !isWeak) await loadWeights();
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
