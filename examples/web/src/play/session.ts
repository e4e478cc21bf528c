// A game that is being played.

import { Match, type Level, type Player, type Rules, type TimeControl } from "grid-games";
import { isSolo } from "../games";
import { Shelf, type Kept } from "../library/shelf";
import { attempt } from "../notice";
import { other, seatName, SEATS, type Names } from "../parts/story";
import { t } from "../words";
import { charge } from "./clock";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;

export interface Bot {
  seat: Player;
  level: Level;
}

interface Stored {
  version: 1;
  /** A change makes a new one, so an answer to an older one can be told and dropped. */
  match: Match;
  bot: Bot | null;
  wasHelped: boolean;
}

export type Session = Kept<Stored>;

export const playing = new Shelf<Stored>("play", (text) => {
  const { version, match, bot, wasHelped } = JSON.parse(text) as Omit<Stored, "version"> & {
    version: unknown;
  };
  const isSound = bot === null || (SEATS.includes(bot.seat) && LEVELS.includes(bot.level));
  if (version !== 1 || !isSound) throw new Error(t("it has another form"));
  return { version, match: Match.load(JSON.stringify(match)), bot, wasHelped };
});

/** The one person at the screen, unless there are two. */
export function loneSeat({ match, bot }: Session): Player | undefined {
  if (isSolo(match.rules.name)) return "first";
  return bot ? other(bot.seat) : undefined;
}

export function names(you: Player | undefined, bot: Bot | null | undefined): Names {
  return (seat) => {
    if (seat === bot?.seat) return `${t("Bot")} · ${t(bot.level)}`;
    return seat === you ? t("You") : seatName(seat);
  };
}

export function namesIn(session: Session): Names {
  return names(loneSeat(session), session.bot);
}

export function resume(match: Match, bot: Bot | null): void {
  playing.add({ version: 1, match, bot, wasHelped: false });
}

/** A person's sheet starts out filled, to be rearranged. */
export function start(
  rules: Rules,
  bot: Bot | null,
  clock: TimeControl | null,
  opening: string[] = [],
): void {
  const match = new Match(rules.name, { rules: rules.options(), clock });
  // A move may bring a forced pass with it.
  for (let made = 0; made < opening.length;) made += match.play(opening[made] ?? "").length;
  for (const seat of SEATS) {
    const isPlacing = match.snapshot().phase === "placing" && seat !== bot?.seat;
    if (isPlacing) match.request(seat, { type: "fill" });
  }
  resume(match, bot);
}

/** Changes the match, unless the game has moved on from `session` or a flag has fallen. */
export function change(session: Session, work?: (match: Match) => unknown): void {
  const now = playing.get(session.id);
  if (now?.match !== session.match) return;
  attempt(() => {
    const match = session.match.clone();
    if (!charge(session.match, match)) work?.(match);
    playing.set({ ...now, match });
  });
}
