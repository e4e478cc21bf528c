// Starts the WebAssembly module. That needs no `await`, which in a worker would lose its first messages.

import { fetchWeights, moduleBytes, weightsAtHand } from "#platform";
import { initSync, set_weights } from "./generated/module.js";

const first: object = initSync({ module: moduleBytes() });

/** @internal */
export * as raw from "./generated/module.js";

/** @internal Starts a later part of the module, which fills in what the first part left out. */
export function extend(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Instance {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { first: { ...first } });
}

let hasWeights = false;
let loading: Promise<void> | undefined;

function take(bytes: Uint8Array): void {
  set_weights(bytes);
  hasWeights = true;
}

/**
 * Loads reversi's trained weights, from the package or from a URL.
 *
 * Node reads them when they are first needed. A browser then starts to fetch them, and evaluates
 * without them until they arrive, so await this first for the expert's full strength.
 */
export async function loadWeights(url?: string | URL): Promise<void> {
  if (hasWeights) return;
  loading ??= fetchWeights(url)
    .then(take)
    .finally(() => (loading = undefined));
  return loading;
}

/** @internal Is called before each search that can use them. */
export function needWeights(game: string): void {
  if (hasWeights || game !== "reversi") return;
  const bytes = weightsAtHand();
  if (bytes) take(bytes);
  // Whoever awaits `loadWeights` hears of a failure.
  else loadWeights().catch(() => {});
}
