// The ways to open a game: a paste, a file and a link. Each gives it a record of its own.

import { signal } from "@preact/signals";
import { Tree, type ReadOptions } from "grid-games";
import { freshId, type GameFile } from "../library/database";
import { saveFile } from "../library/entries";
import { recent } from "../library/shelf";
import { refuse, tell } from "../notice";
import { go } from "../route";
import { answerTo } from "../thinking/think";
import { t } from "../words";
import { linkIn, treeIn } from "./link";
import { review, reviewing } from "./study";

const MOST_MEGABYTES = 16;

/** The game and the rules that the person has chosen to read by. */
export const expected = signal<ReadOptions>({});
/** What takes pasted text in place of the readers, while a screen that wants it is shown. */
export const pasteTaker = signal<(text: string) => void>();

async function show(file: Omit<GameFile, "games">, wanted?: number): Promise<void> {
  tell(() => t("Reading…"));
  try {
    const { index, tree, remarks, games } = await answerTo({ kind: "read", file, index: wanted });
    if (games.length > 1) saveFile({ ...file, games });
    const from = games.length === 1 ? undefined : { file: file.id, index };
    tell(undefined);
    review({ tree: Tree.load(tree), remarks, from });
  } catch (cause) {
    refuse(cause);
  }
}

/** Opens another game of a file, with the variations that it was given before. */
export function openFrom({ id, parts, as }: GameFile, index: number): void {
  const siblings = recent("review").filter(({ file }) => file === id);
  const earlier = siblings.find((entry) => reviewing.get(entry.id)?.from?.index === index);
  if (earlier) go(`review/${earlier.id}`);
  else void show({ id, parts, as }, index);
}

export async function followLink(fragment: string): Promise<void> {
  try {
    review({ tree: await treeIn(fragment) });
  } catch {
    tell(() => t("This link is damaged or cut short, so its game cannot be opened."));
  }
}

export function openText(data: string, as = expected.value): void {
  const link = linkIn(data);
  void (link ? followLink(link) : show({ id: freshId(), parts: [data], as }));
}

export async function openFiles(files: File[]): Promise<void> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES << 20) {
    tell(() => t("The file is larger than {size} MB.", { size: MOST_MEGABYTES }));
    return;
  }
  const as = expected.value;
  const parts = await Promise.all(
    files.map(async (file) => new Uint8Array(await file.arrayBuffer())),
  ).catch(() => undefined);
  if (parts) await show({ id: freshId(), parts, as });
  else tell(() => t("The file cannot be read."));
}

/** A game can be dropped anywhere on the page, and pasted anywhere outside a field. */
export function listenForGames(): void {
  /** Whether what is being dragged is the page's own text. */
  let isOwn = false;
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain").trim()];
    const field = (event.target as Element).closest("textarea, input:not([type=radio])");
    if (files.length === 0 && field) return;
    event.preventDefault();
    if (isOwn && event.type === "drop") return;
    if (files.length > 0) void openFiles(files);
    else if (text) ((!linkIn(text) && pasteTaker.value) || openText)(text);
  };
  addEventListener("dragstart", () => (isOwn = true));
  // No drag ends if its source has left the page, but the pointer moves again.
  for (const end of ["dragend", "pointermove"]) addEventListener(end, () => (isOwn = false));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
