// The game that is being played.

import { Match, type Level, type Player, type Rules } from "grid-games";
import { infoOf, isSolo } from "../games";
import { attempt } from "../notice";
import { SEATS } from "../parts/Status";
import { go } from "../route";
import { Slot } from "../slot";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;

export interface Bot {
  seat: Player;
  level: Level;
}

/** A change makes a new one, so an answer to an older one can be told and dropped. */
export interface Session {
  version: 1;
  match: Match;
  bot: Bot | null;
  wasHelped: boolean;
}

export const playing = new Slot<Session>("play", (text) => {
  const { version, match, bot, wasHelped } = JSON.parse(text) as Omit<Session, "version"> & {
    version: unknown;
  };
  const isSound = bot === null || (SEATS.includes(bot.seat) && LEVELS.includes(bot.level));
  if (version !== 1 || !isSound) throw new Error("it has another form");
  return { version, match: Match.load(JSON.stringify(match)), bot, wasHelped };
});

export function other(seat: Player): Player {
  return seat === "first" ? "second" : "first";
}

/** The one person at the screen, unless there are two. */
export function loneSeat({ match, bot }: Session): Player | undefined {
  if (isSolo(match.rules.name)) return "first";
  return bot ? other(bot.seat) : undefined;
}

export function resume(match: Match, bot: Bot | null): void {
  playing.set({ version: 1, match, bot, wasHelped: false });
  go("play");
}

/** A person's sheet starts out filled, to be rearranged. */
export function start(rules: Rules, bot: Bot | null): void {
  const match = new Match(rules.name, { rules: rules.options() });
  if (infoOf(rules.name).hides && !isSolo(rules.name)) {
    for (const seat of SEATS) {
      match.request(seat, seat === bot?.seat ? { type: "layout" } : { type: "fill" });
    }
  }
  resume(match, bot);
}

/** Changes the match, unless the game has moved on from `session`. Returns whether it did. */
export function change(session: Session, work: (match: Match) => unknown): boolean {
  if (playing.game.value?.match !== session.match) return false;
  const { wasHelped } = playing.game.value;
  return attempt(() => {
    const match = session.match.clone();
    work(match);
    playing.set({ ...session, match, wasHelped });
  });
}
