// Changes on their way to the database. That answers only later, and a reload does not wait, so each is
// noted in localStorage until it has arrived.

import { keep, keptKeys, recall } from "../preference";
import { KINDS, type Entry } from "./database";

export interface Draft {
  entry: Entry;
  /** The revisions that it may replace. */
  bases: string[];
  /** Whether it has had to wait for a failing database, and so may hold much work. */
  isLate: boolean;
  /** Where it is noted. */
  key: string;
}

const PREFIX = "draft.";

export function note(entry: Entry, bases: string[], isLate: boolean): Draft {
  const draft = { entry, bases, isLate, key: PREFIX + entry.revision };
  keep(draft.key, JSON.stringify(draft));
  return draft;
}

export function strike(draft: Draft | undefined): void {
  if (draft) keep(draft.key, null);
}

/** FNV-1a, by which two windows give the same text the same id. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** What earlier visits left. Version 0.1.1 kept one game of each kind, under the kind's name. */
export function leftDrafts(): Draft[] {
  return keptKeys().flatMap((key): Draft[] => {
    const [text, kind] = [recall(key), KINDS.find((kind) => kind === key)];
    if (text === null) return [];
    if (kind) {
      const [id, now] = [kind + digest(text), Date.now()];
      const entry = { id, kind, revision: id, created: now, changed: now, text };
      return [{ entry, bases: [], isLate: false, key }];
    }
    try {
      const draft = key.startsWith(PREFIX) ? (JSON.parse(text) as Draft) : undefined;
      return draft?.entry.id ? [draft] : [];
    } catch {
      return [];
    }
  });
}
