// The game that is being reviewed, and the ways to open one.

import { signal } from "@preact/signals";
import { read, Refusal, Tree, type ReadOptions } from "grid-games";
import { attempt, tell } from "../notice";
import { go } from "../route";
import { Slot } from "../slot";
import { t } from "../words";

/** The tree changes in place, so each change gets a new wrapper. */
export const reviewing = new Slot<{ tree: Tree }>("review", (text) => {
  const { tree } = JSON.parse(text) as { tree: unknown };
  return { tree: Tree.load(JSON.stringify(tree)) };
});

/** Every game of the file that was opened last. */
export const shelf = signal<(Tree | Refusal)[]>([]);

/** Shows the first sound game. If there is none, it throws the first refusal and changes nothing. */
export function study(games: (Tree | Refusal)[]): void {
  const tree = games.find((game) => game instanceof Tree);
  if (!tree)
    throw games.find((game) => game instanceof Refusal) ?? new Error(t("There is no game here."));
  shelf.value = games;
  reviewing.set({ tree });
  go("review");
}

export function open(data: string | Uint8Array, as?: ReadOptions): void {
  attempt(() => study(read(data, as)));
}

const MOST_MEGABYTES = 16;

export async function openFile(file: File, as?: ReadOptions): Promise<void> {
  if (file.size > MOST_MEGABYTES << 20) {
    tell(() => t("The file is larger than {size} MB.", { size: MOST_MEGABYTES }));
    return;
  }
  try {
    open(new Uint8Array(await file.arrayBuffer()), as);
  } catch {
    tell(() => t("The file cannot be read."));
  }
}

/** A game can be dropped anywhere on the page, and pasted anywhere outside a field. */
export function listenForGames(): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (event.target as Element).closest("textarea, input:not([type=radio])")) return;
    event.preventDefault();
    if (file) void openFile(file);
    else if (text) open(text);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
