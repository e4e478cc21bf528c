// A match is told a time of its own, which passes only while a player could move: not while the game
// is off the screen, the sheets are being arranged, or the screen is changing hands.

import type { Match, TimeControl } from "grid-games";

export const CLOCKS = {
  None: null,
  "3 min + 2 s": { increment: { base: 180_000, increment: 2000 } },
  "10 min + 5 s": { increment: { base: 600_000, increment: 5000 } },
  "30 s a move": { "per-move": 30_000 },
} satisfies Record<string, TimeControl | null>;

export function clockName(control: TimeControl | null): keyof typeof CLOCKS {
  const names = Object.keys(CLOCKS) as (keyof typeof CLOCKS)[];
  return names.find((name) => JSON.stringify(CLOCKS[name]) === JSON.stringify(control)) ?? "None";
}

/** When each match whose clock runs came on the screen. */
export const shownSince = new WeakMap<Match, number>();

/** The milliseconds that a match has not yet been told of. */
export function spentOn(match: Match): number {
  return performance.now() - (shownSince.get(match) ?? performance.now());
}

/** Tells the next state of a match the time that the last one took. Returns whether a flag fell. */
export function charge(last: Match, next: Match): boolean {
  if (!shownSince.has(last)) return false;
  const told = next.store().clock?.now ?? 0;
  next.tick(told);
  return next.tick(told + spentOn(last)) !== null;
}
