// A game that is being reviewed.

import {
  Tree,
  type Match,
  type Player,
  type Remark,
  type Snapshot,
  type TreeNode,
} from "grid-games";
import { recent, Shelf, type Kept } from "../library/shelf";
import { SEATS, type Names } from "../parts/story";
import { names, type Bot } from "../play/session";
import { go } from "../route";

interface Stored {
  /** It changes in place, so each change gets a new wrapper. */
  tree: Tree;
  /** A node far along the line that is shown, so that stepping back does not leave a variation. */
  end?: number;
  /** Who played, if it was played on this page. */
  you?: Player | undefined;
  bot?: Bot | null;
  /** Its place in a file of several games. */
  from?: { file: string; index: number } | undefined;
  remarks?: Remark[];
}

export type Study = Kept<Stored>;

export const reviewing = new Shelf<Stored>(
  "review",
  (text) => {
    const stored = JSON.parse(text) as Stored;
    return { ...stored, tree: Tree.load(JSON.stringify(stored.tree)) };
  },
  ({ from }) => from?.file,
);

/** Shows a game in a review of its own, or in one that is just the same. */
export function review(game: Stored): void {
  const text = JSON.stringify(game);
  const same = recent("review").find((entry) => entry.text === text);
  if (same) go(`review/${same.id}`);
  else reviewing.add(game);
}

export function namesOf({ tree, you, bot }: Study, { seats }: Snapshot): Names {
  const { info } = tree;
  return (seat) => {
    const color = seats[SEATS.indexOf(seat)]?.color;
    return (color && info[color]) ?? names(you, bot)(seat);
  };
}

/** Looks at a tree from another node. */
export function at<T>(tree: Tree, node: number, look: () => T): T {
  const { current } = tree;
  tree.goTo(node);
  try {
    return look();
  } finally {
    tree.goTo(current);
  }
}

/** The nodes from the root through one, and on along the main children. */
export function lineThrough(tree: Tree, node: number): TreeNode[] {
  return at(tree, node, () => tree.line());
}

export function atEnd<T>(tree: Tree, look: () => T): T {
  return at(tree, lineThrough(tree, 0).at(-1)?.id ?? 0, look);
}

/** The line that is shown: the last one, for as long as the current node is on it. */
export function lineOf({ tree, end = 0 }: Study): TreeNode[] {
  try {
    const line = lineThrough(tree, end);
    if (line.some(({ id }) => id === tree.current)) return line;
  } catch {
    // Its end has been deleted.
  }
  return tree.line();
}

/** The game at the current node, as if nobody had given up or run out of time there. */
export function playableAt(tree: Tree): Match {
  const match = tree.toMatch();
  if (match.store().ending) match.undo();
  return match;
}
