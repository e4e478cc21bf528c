// Every game, in step with the database and with the other windows. A change shows at once, and is
// written afterwards.

import { signal } from "@preact/signals";
import { tell } from "../notice";
import { t } from "../words";
import { database, freshId, write, type Entry, type GameFile } from "./database";
import { leftDrafts, note, strike, type Draft } from "./drafts";

export const entries = signal<ReadonlyMap<string, Entry>>(new Map());
/** Whether something that is shown could not be stored. */
export const isFailing = signal(false);

/** Milliseconds between attempts to write. */
const RETRY = 3000;
const drafts = new Map<string, Draft>();
const unsavedFiles = new Map<string, GameFile>();
const windows = new BroadcastChannel("grid-games");

let queue = Promise.resolve();

/** One job at a time, so that an old reading cannot follow a newer write. */
function inTurn(job: () => Promise<void>): Promise<void> {
  // What could not be read is read again when the window next comes into view.
  return (queue = queue.then(job).catch(() => undefined));
}

function show(changes: [id: string, entry: Entry | undefined][]): void {
  const next = new Map(entries.peek());
  const news = changes.filter(([id, entry]) => next.get(id)?.revision !== entry?.revision);
  for (const [id, entry] of news) {
    if (entry) next.set(id, entry);
    else next.delete(id);
  }
  if (news.length > 0) entries.value = next;
}

async function send(draft: Draft): Promise<void> {
  const { entry, bases, isLate } = draft;
  const standing = await write(entry, bases);
  const isStale = standing.revision !== entry.revision;
  if (!isStale) windows.postMessage(entry.id);
  if (drafts.get(entry.id) !== draft) return;
  drafts.delete(entry.id);
  if (isStale && isLate) {
    save({ ...entry, id: entry.revision });
    tell(() => t("Another window has moved on. This window's game is kept in the library too."));
  } else if (isStale && bases.length > 0) {
    tell(() => t("Another window changed this game first."));
  }
  strike(draft);
  show([[entry.id, standing]]);
}

async function sendFile(file: GameFile): Promise<void> {
  await (await database()).put("files", file);
  unsavedFiles.delete(file.id);
}

/** Writes all that waits. */
export function flush(): Promise<void> {
  return inTurn(async () => {
    const sent = [...[...drafts.values()].map(send), ...[...unsavedFiles.values()].map(sendFile)];
    isFailing.value = (await Promise.allSettled(sent)).some(({ status }) => status === "rejected");
    if (!isFailing.peek()) return;
    for (const [id, { entry, bases, key }] of drafts) {
      if (bases.length > 0) drafts.set(id, { ...note(entry, bases, true), key });
    }
  });
}

/** Reads one game again, or all of them. */
function refresh(only?: string): Promise<void> {
  return inTurn(async () => {
    const read = await (await database()).getAll("games", only);
    const stored = new Map(read.map((entry) => [entry.id, entry]));
    const ids = only ? [only] : [...stored.keys(), ...entries.peek().keys()];
    show(ids.filter((id) => !drafts.has(id)).map((id) => [id, stored.get(id)]));
  });
}

/** Adds a game or changes it. The entry that it returns is shown once the caller's batch ends. */
export function save(game: Pick<Entry, "id" | "kind" | "text" | "file">): Entry {
  const [before, earlier, now] = [entries.peek().get(game.id), drafts.get(game.id), Date.now()];
  const entry = { ...game, revision: freshId(), created: before?.created ?? now, changed: now };
  const bases = before ? [...(earlier?.bases ?? []), before.revision] : [];
  drafts.set(entry.id, note(entry, bases, earlier?.isLate ?? false));
  strike(earlier);
  show([[entry.id, entry]]);
  void flush();
  return entry;
}

export function remove({ id, file }: Entry): void {
  strike(drafts.get(id));
  drafts.delete(id);
  show([[id, undefined]]);
  const isLastOfFile = file && ![...entries.peek().values()].some((other) => other.file === file);
  if (isLastOfFile) unsavedFiles.delete(file);
  void inTurn(async () => {
    await (await database()).delete("games", id);
    windows.postMessage(id);
    if (isLastOfFile) await (await database()).delete("files", file);
  });
  // It shows again if it could not be deleted. If it was, there may now be room for the others.
  void refresh(id).then(flush);
}

export function saveFile(file: GameFile): void {
  unsavedFiles.set(file.id, file);
  void flush();
}

export async function loadFile(id: string): Promise<GameFile | undefined> {
  return unsavedFiles.get(id) ?? (await database()).get("files", id);
}

export async function openLibrary(): Promise<void> {
  windows.onmessage = ({ data }: MessageEvent<string>) => void refresh(data);
  // A window that the browser had put to sleep has heard no messages.
  for (const event of ["pageshow", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || void refresh());
  }
  setInterval(() => isFailing.peek() && void flush(), RETRY);
  for (const draft of leftDrafts().sort((a, b) => a.entry.changed - b.entry.changed)) {
    drafts.set(draft.entry.id, draft);
    show([[draft.entry.id, draft.entry]]);
    await flush();
  }
  await refresh();
}
