import type { RawPeer } from "./generated/module.js";
import type { Event, PeerPhase, PeerVerdict, Player, Snapshot } from "./generated/types.js";
import { raw } from "./module.js";
import { named, Rules, type RulesSpec } from "./rules.js";
import { json, options, seeded, stored, type Json, type Seed } from "./values.js";

/** What peers send each other. */
export interface Message {
  number: number;
  body: Json;
}

export interface PeerOptions {
  /** The two sides agree beforehand on their seats and on the rules. */
  seat: Player;
  rules?: RulesSpec;
  /** The layout. The default is a random one. */
  pieces?: string[];
  /** What the salt and the coin come from. Leave it out, but for tests. */
  secret?: Seed;
}

/** One side of a game of planes or sea battle that has no referee. The caller carries the messages. */
export class Peer {
  readonly #raw: RawPeer;

  constructor(game: string, options: PeerOptions);
  /** @internal */
  constructor(made: RawPeer);
  constructor(game: string | RawPeer, given?: PeerOptions) {
    if (game instanceof raw.RawPeer) {
      this.#raw = game;
      return;
    }
    const known = options(given as PeerOptions, "seat", "rules", "pieces", "secret");
    const { seat, rules, secret, pieces = new Rules(game, rules).randomLayout() } = known;
    this.#raw = raw.RawPeer.create(named(game, rules), json(seat), json(pieces), seeded(secret));
  }

  /** Opens a stored peer, as an object or as text. */
  static load(data: object | string): Peer {
    return new Peer(raw.RawPeer.load(stored(data)));
  }

  get seat(): Player {
    return JSON.parse(this.#raw.seat());
  }

  /** What this side does next. */
  get phase(): PeerPhase {
    return JSON.parse(this.#raw.phase());
  }

  /** A fair result, or the first foul, once there is either. */
  get verdict(): PeerVerdict | null {
    return JSON.parse(this.#raw.verdict());
  }

  /** Every message so far for the other side. One that arrives twice is passed over. */
  sent(): Message[] {
    return JSON.parse(this.#raw.sent());
  }

  /** Takes the other side's message, and returns what it changed on the charts, if anything. */
  receive(message: Message): Event | null {
    return JSON.parse(this.#raw.receive(json(message)));
  }

  /** Ends the game over a message that was refused as a foul. */
  protest(message: Message): void {
    this.#raw.protest(json(message));
  }

  /** Calls a cell. There is an event at once only within a salvo. */
  call(cell: string): Event | null {
    return JSON.parse(this.#raw.call(json(cell)));
  }

  /** Gives up, in this side's turn. */
  resign(): void {
    this.#raw.resign();
  }

  /** Ends the game because the other side is too slow. */
  timeOut(): void {
    this.#raw.time_out();
  }

  /** The game as this side knows it, once the coin is tossed. */
  snapshot(): Snapshot | null {
    return JSON.parse(this.#raw.snapshot());
  }

  /** The duel's record, once both layouts are revealed. */
  record(): Json | null {
    return JSON.parse(this.#raw.record());
  }

  /** The whole peer. **It holds the layout and the secret.** */
  store(): Json {
    return JSON.parse(this.#raw.store());
  }

  toJSON(): Json {
    return this.store();
  }
}
