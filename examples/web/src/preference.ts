// The browser's storage, which may be full or turned off.

import { signal, type Signal } from "@preact/signals";

const PREFIX = "grid-games.";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. `null` removes. */
export function keep(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** One of a few choices, which outlasts a reload. */
export function preference(key: string, choices: string[], usual: string): Signal<string> {
  const chosen = signal(choices.find((choice) => choice === recall(key)) ?? usual);
  chosen.subscribe((choice) => keep(key, choice === usual ? null : choice));
  return chosen;
}
