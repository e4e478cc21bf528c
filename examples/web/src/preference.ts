// The browser's localStorage, which may be full or turned off.

import { signal, type Signal } from "@preact/signals";

const PREFIX = "grid-games.";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function keptKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** `null` removes. */
export function keep(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    // No game depends on this alone.
  }
}

/** One of a few choices, which outlasts a reload. */
export function preference(key: string, choices: string[], usual: string): Signal<string> {
  const chosen = signal(choices.find((choice) => choice === recall(key)) ?? usual);
  chosen.subscribe((choice) => keep(key, choice === usual ? null : choice));
  return chosen;
}
