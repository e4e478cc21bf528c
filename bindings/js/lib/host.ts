// What the module imports. An exception must not pass through it, so a callback's is kept for later.

import { Refusal } from "./refusal.js";

interface Watcher {
  until?: () => boolean;
  report?: (progress: never) => void;
  failure?: { error: unknown };
}

let watcher: Watcher = {};

function guarded<T>(callback: () => T): T | undefined {
  const own = watcher;
  try {
    return own.failure ? undefined : callback();
  } catch (error) {
    own.failure = { error };
    return undefined;
  }
}

export function now(): number {
  return guarded(() => watcher.until?.()) || watcher.failure ? -1 : performance.now();
}

export function report(json: string): void {
  guarded(() => watcher.report?.(JSON.parse(json) as never));
}

export function refusal(json: string): Refusal {
  return new Refusal(JSON.parse(json));
}

/** Runs a search under a caller's callbacks. If one throws, the search stops and that is thrown. */
export function watched(own: Watcher, search: () => string): string {
  const outer = watcher;
  watcher = own;
  try {
    const reply = search();
    if (!own.failure) return reply;
  } catch (error) {
    own.failure ??= { error };
  } finally {
    watcher = outer;
  }
  throw own.failure?.error;
}
