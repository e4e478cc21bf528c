// A game in words: what has just happened, and what is due or how it ended.

import type { Event, GameResult, Player, Snapshot } from "grid-games";
import { shownAs } from "../board/look";
import { isSolo } from "../games";
import { callName, markName, reasonName, say, t } from "../words";

export const SEATS = ["first", "second"] as const;
export type Names = (seat: Player) => string;

export interface Told {
  snapshot: Snapshot;
  nameOf: Names;
  /** The seat that is spoken to as "you". */
  you?: Player | undefined;
  /** Whether hints or the heat map were used. */
  wasHelped?: boolean;
}

export function other(seat: Player): Player {
  return seat === "first" ? "second" : "first";
}

export function seatName(seat: Player): string {
  return t("Player {number}", { number: SEATS.indexOf(seat) + 1 });
}

export function eventText({ action, shots }: Event): string {
  const answers = shots.map(({ cell, answer }) => `${callName(cell)} ${callName(answer)}`);
  return answers.join(", ") || callName(action);
}

export function headline({ snapshot: { result, turn }, nameOf, you }: Told): string {
  if (turn) return turn === you ? t("Your turn") : t("{name} to play", { name: nameOf(turn) });
  if (!result) return t("The sheets are being arranged");
  const { outcome } = result;
  if (typeof outcome === "string") return t(outcome === "draw" ? "A draw" : "Called off");
  if (outcome.win === you) return t("You win!");
  return you ? t("You lose") : t("{name} wins", { name: nameOf(outcome.win) });
}

/** Whether a stone is an ordinary one: of a colour that no swap can change, and free to go anywhere. */
function isOrdinary({ seats, boards, legal, forbidden }: Snapshot): boolean {
  const empty = boards.flatMap(({ marks }) => marks.flat()).filter((mark) => mark === "empty");
  return seats[0].color !== null && legal.length + forbidden.length >= empty.length;
}

function prompt(snapshot: Snapshot): string | false | undefined {
  const { decision, look, legal } = snapshot;
  if (!decision || legal.length === 0) return false;
  const [count, color] = [decision.left, markName(shownAs(look, decision.color ?? "empty"))];
  const prompts: Partial<Record<string, string | false>> = {
    shoot: count !== 1 && t("Shots left in this salvo: {count}.", { count }),
    "opening-stone": !isOrdinary(snapshot) && t("Place an opening stone: {color}.", { color }),
    choose: t("Choose how the opening goes on."),
    "offer-fifth": t("Fifth moves still to offer: {count}.", { count }),
    "keep-fifth": t("Keep one of the offered moves."),
  };
  return prompts[decision.kind];
}

function reason({ reason, outcome, text }: GameResult, { snapshot, nameOf, you }: Told): string {
  const winner = typeof outcome === "string" ? undefined : outcome.win;
  const loser = isSolo(snapshot.game) ? "first" : winner && other(winner);
  if (reason !== "resign" || !loser) return reasonName(reason, text);
  return loser === you ? t("You gave up.") : t("{name} gave up.", { name: nameOf(loser) });
}

/** The official score, where it is not the count that the seats show. */
function score({ score, outcome }: GameResult, { seats }: Snapshot): string | false {
  if (!score || score.every((points, seat) => points === seats[seat]?.score)) return false;
  const values = { score: score.join(" : ") };
  return outcome === "draw"
    ? t("Empty squares are shared: {score}.", values)
    : t("Empty squares go to the winner: {score}.", values);
}

export function dueText(told: Told): string {
  const { snapshot, wasHelped } = told;
  const { result, events, game } = snapshot;
  const parts = [
    result ? reason(result, told) : prompt(snapshot),
    result && score(result, snapshot),
    isSolo(game) && t("Shots: {count}.", { count: events.length }),
    result?.rank &&
      t(wasHelped ? "Rank, with hints: {rank}" : "Rank: {rank}", { rank: say(result.rank) }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The most turns, and actions of a turn, that are told. */
const [TURNS, ACTIONS] = [3, 4];

/** The last turn. A pass is told with the turns around it, until its player has moved again. */
export function latestText({ snapshot: { events, game }, nameOf }: Told): string {
  if (isSolo(game)) return events.slice(-1).map(eventText).join();
  const turns: { seat: Player; events: Event[] }[] = [];
  for (const event of events) {
    if (turns.at(-1)?.seat !== event.seat) turns.push({ seat: event.seat, events: [] });
    turns.at(-1)?.events.push(event);
  }
  const hasPassed = turns.slice(-2).some(({ events }) => events.at(-1)?.action === "pass");
  const isPassLast = events.at(-1)?.action === "pass";
  const told = turns.slice(hasPassed ? (isPassLast ? -2 : -TURNS) : -1).map(({ seat, events }) => {
    const answered = events.filter(({ shots }) => shots.length > 0);
    const shown = (answered.length > 0 ? answered : events).slice(-ACTIONS);
    return `${nameOf(seat)}: ${shown.map(eventText).join(", ")}`;
  });
  return told.join(" · ");
}
