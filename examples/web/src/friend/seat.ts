// This browser's seat in a room: how it is taken, and how it is kept.

import { signal } from "@preact/signals";
import { Match, Tree, type Rules, type Snapshot, type TimeControl } from "grid-games";
import { entries } from "../library/entries";
import { Shelf } from "../library/shelf";
import { SEATS } from "../parts/story";
import { keep, recall } from "../preference";
import { reviewing } from "../review/study";
import { go } from "../route";
import { t } from "../words";
import { call, type State } from "./server";

export interface Seat {
  version: 1;
  token: string;
  /** The opener's, to hand to the friend. */
  invitation?: string;
  game: string;
  rules: Record<string, string>;
}

/** Each is kept under its room's id. */
export const seats = new Shelf<Seat>("room", (text) => {
  const seat = JSON.parse(text) as Omit<Seat, "version"> & { version: unknown };
  if (seat.version !== 1) throw new Error(t("it has another form"));
  return { ...seat, version: 1 };
});

export const ownName = signal(recall("name") ?? "");
ownName.subscribe((name) => keep("name", name || null));

const named = (): { name: string | null } => ({ name: ownName.value.trim() || null });

export async function openRoom(
  rules: Rules,
  clock: TimeControl | null,
  seat: string,
): Promise<void> {
  const chosen = { game: rules.name, rules: rules.options() };
  const body = { ...chosen, ...named(), clock, seat };
  type Opened = Record<"room" | "token" | "invitation", string>;
  const { room, token, invitation } = await call<Opened>("", { body, tries: 1 });
  seats.set({ id: room, version: 1, token, invitation, ...chosen });
  go(`room/${room}`);
}

export async function join(room: string, invitation: string, seen: Snapshot): Promise<void> {
  // It outlasts a reload, so that a claim whose answer was lost can be made again.
  const key = recall("claim") ?? crypto.getRandomValues(new Uint32Array(4)).join();
  keep("claim", key);
  const body = { invitation, ...named() };
  const { token } = await call<{ token: string }>(`/${room}/join`, { body, key });
  seats.set({ id: room, version: 1, token, game: seen.game, rules: seen.rules });
}

/** A game that is over, with its players' names. */
export function finishedIn({ record, snapshot }: State): Match | undefined {
  if (!record) return undefined;
  const match = Match.load(JSON.stringify(record));
  for (const [index, seat] of SEATS.entries()) {
    const name = snapshot.seats[index]?.name;
    // A room from the lobby may have one name in both seats.
    if (name && !match.seatOf(name)) match.request(seat, { type: "name", name });
  }
  return match;
}

/** Puts a finished game in the library, once, and returns the address of its review. */
export function keepFinished(room: string, match: Match, { round, viewer }: Snapshot): string {
  const [id, you] = [`${room}.${round}`, SEATS.find((seat) => seat === viewer)];
  if (!entries.peek().has(id)) reviewing.set({ id, tree: Tree.fromMatch(match), you });
  return `review/${id}`;
}
