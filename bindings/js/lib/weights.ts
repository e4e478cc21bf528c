// Reversi's trained weights, which are too large to load before a search needs them.

import { raw } from "./module.js";
import { catalogue } from "./rules.js";

interface Source {
  /** The package's own, where they are at hand. */
  now?: () => Uint8Array;
  /** The package's own, where they have to be fetched. */
  later?: () => Promise<Uint8Array>;
  /** Reads a caller's URL, where `fetch` is not enough. */
  at?: (url: string | URL) => Promise<Uint8Array>;
}

let source: Source = {};
let hasWeights = false;
let fetching: Promise<void> | undefined;

/** @internal Each of the package's entries says where the weights are. */
export function findWeights(where: Source): void {
  source = where;
}

/** @internal */
export async function download(url: string | URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function take(bytes: Uint8Array): void {
  raw.set_weights(bytes);
  hasWeights = true;
}

/**
 * Loads reversi's trained weights: the package's own, or those at a URL in their place.
 *
 * Node has them when they are first needed. A browser then starts to fetch them, and until they
 * arrive its answers say that they were made without, so await this first.
 */
export async function loadWeights(url?: string | URL): Promise<void> {
  if (url !== undefined) return take(await (source.at ?? download)(url));
  if (hasWeights) return;
  if (source.now) return take(source.now());
  fetching ??= source
    .later?.()
    // A caller's may have arrived meanwhile.
    .then((bytes) => (hasWeights ? undefined : take(bytes)))
    .finally(() => (fetching = undefined));
  return fetching;
}

/** @internal Is called before each search that can use them. */
export function needWeights(game: string): void {
  if (hasWeights || !catalogue().some((info) => info.name === game && info.has_weights)) return;
  // The answers say that they lack the weights, and whoever awaits `loadWeights` hears why.
  loadWeights().catch(() => {});
}
