// The server that this page came from, if it came from one.

import { signal } from "@preact/signals";
import { Refusal, type GameInfo, type Level, type RefusalData, type Snapshot } from "grid-games";
import { freshId } from "../library/database";

/** A room as one viewer knows it. */
export interface State {
  snapshot: Snapshot;
  seats: { connected: boolean; invited: boolean; bot: Level | null }[];
  spectators: number;
  /** Only after the end. */
  record: object | null;
  /** Why the server called the game off. */
  fault: RefusalData | null;
}

/** The games that can be played with a friend. Static files have none. */
export const hosted = signal<string[]>([]);

export async function findServer(): Promise<void> {
  try {
    const { games } = (await (await fetch("api/games")).json()) as { games: GameInfo[] };
    hosted.value = games.map(({ name }) => name);
  } catch {
    // There is none.
  }
}

/** In milliseconds: how long an answer may take, and the wait before another try. */
const [PATIENCE, RETRY] = [15_000, 1000];

interface Call {
  token?: string | undefined;
  /** With none, the call only looks. */
  body?: object;
  key?: string;
  tries?: number;
}

/** Calls until there is an answer or a refusal. By its key, what arrives twice is done once. */
export async function call<Answer>(path: string, given: Call): Promise<Answer> {
  const { token, body, key = freshId(), tries = Infinity } = given;
  const headers = { "Idempotency-Key": key, ...(token && { Authorization: `Bearer ${token}` }) };
  const sent = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  for (let tried = 1; ; tried++) {
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const response = await fetch(`api/rooms${path}`, { ...sent, signal });
      const answer: unknown = await response.json();
      if (response.ok) return answer as Answer;
      if (response.status < 500) throw new Refusal(answer as RefusalData);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
    }
    if (tried >= tries) {
      const error = "the server does not answer";
      throw new Refusal({ code: "unavailable", error, cells: [], values: {} });
    }
    await new Promise((resume) => setTimeout(resume, RETRY));
  }
}
