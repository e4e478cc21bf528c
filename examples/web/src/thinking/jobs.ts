// All the work that takes time. Only the worker runs it.

import { catalogue, Chart, loadWeights, Match } from "grid-games";
import type { Heat, Hints, Level, Player, Request, Review, RulesSpec } from "grid-games";
import type { GameFile } from "../library/database";
import { readFile, type Reading } from "./reading";

/** The answers from a game on paper. */
export interface Notes {
  game: string;
  rules: RulesSpec;
  shots: string;
}

/** A stored match, or notes. */
export type Subject = string | Notes;

export type Job =
  | { kind: "bot"; subject: string; seat: Player; level: Level }
  | { kind: "hint" | "heat"; subject: Subject }
  | { kind: "review"; subject: string }
  | { kind: "read"; file: Omit<GameFile, "games">; index?: number | undefined };

export interface Answers {
  read: Reading;
  bot: Request | null;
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

function hint(subject: Match | Chart): Hints {
  const hints = subject.hint({ top: 3, time: TIME.hint });
  // A slow device may not get past the first pass, whose chances are mere guesses.
  const isGuess = hints.depth === 0 && hints.moves[0]?.unit === "chance";
  return isGuess ? subject.hint({ top: 3, depth: 1 }) : hints;
}

export async function run(
  job: Job,
  onProgress: (searches: number) => void,
): Promise<Answers[Job["kind"]]> {
  if (job.kind === "read") return readFile(job.file, job.index);
  if (typeof job.subject !== "string") {
    const { game, rules, shots } = job.subject;
    const chart = new Chart(game, { rules, shots });
    return job.kind === "heat" ? chart.heat(HEAT) : hint(chart);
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
      return hint(match);
    case "heat":
      return match.heat({ ...HEAT, seat: match.turn ?? "first" });
    case "review":
      return match.review({ time: TIME.review, onProgress });
  }
}
