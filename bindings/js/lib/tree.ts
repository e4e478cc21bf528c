import type { RawTree } from "./generated/module.js";
import type {
  Format,
  Remark,
  Review,
  Snapshot,
  TreeInfo,
  TreeNode,
  Viewer,
} from "./generated/types.js";
import { Match } from "./match.js";
import { raw } from "./module.js";
import { malformed } from "./refusal.js";
import { rulesFrom, type Rules } from "./rules.js";
import { json, options, seeded, stored, type Json, type Seed } from "./values.js";

export interface WriteOptions {
  /** The encoding of a RenLib library's comments, such as `gbk`. The default is UTF-8. */
  charset?: string;
}

/** A game with its variations, comments and marks, and a current node. `read` gives them. */
export class Tree {
  readonly #raw: RawTree;

  private constructor(made: unknown) {
    if (!(made instanceof raw.RawTree))
      throw malformed("a tree comes from read, load or fromMatch");
    this.#raw = made;
  }

  /** @internal */
  static of(made: RawTree): Tree {
    return new Tree(made);
  }

  /** @internal */
  static rawOf(tree: Tree): RawTree {
    if (!(tree instanceof Tree)) throw malformed("this is no tree");
    return tree.#raw;
  }

  /** The game of a match as one line. **That of a hidden game holds both layouts.** */
  static fromMatch(match: Match): Tree {
    return new Tree(raw.RawTree.from_match(Match.rawOf(match)));
  }

  /** Opens a stored tree, a stored match or any game's record, as an object or as text. */
  static load(data: object | string): Tree {
    return new Tree(raw.RawTree.load(stored(data)));
  }

  get rules(): Rules {
    return rulesFrom(this.#raw.rules());
  }

  /** The players, the event, the date and the stated result. They are a stranger's text. */
  get info(): TreeInfo {
    return JSON.parse(this.#raw.info());
  }

  /** What the reader has to tell a person about this game. */
  get remarks(): Remark[] {
    return JSON.parse(this.#raw.remarks());
  }

  /** The current node. The root is 0. */
  get current(): number {
    return this.#raw.current();
  }

  /** The formats that hold this game's moves. */
  get formats(): Format[] {
    return JSON.parse(this.#raw.formats());
  }

  node(id: number = this.current): TreeNode {
    return JSON.parse(this.#raw.node(json(id)));
  }

  /** The nodes from the root through the current one, and on along the main children. */
  line(): TreeNode[] {
    return JSON.parse(this.#raw.line());
  }

  goTo(id: number): void {
    this.#raw.go_to(json(id));
  }

  /** Follows an action or adds it as a variation, makes any forced pass, and returns the current node. */
  play(action: string): number {
    return this.#raw.play(json(action));
  }

  /** Makes the line to a node the main line. */
  promote(id: number): void {
    this.#raw.promote(json(id));
  }

  /** Deletes a node with all that follows it. */
  delete(id: number): void {
    this.#raw.delete(json(id));
  }

  setComment(id: number, comment: string): void {
    this.#raw.set_comment(json(id), json(comment));
  }

  /** The game at the current node. The default viewer is the mover, or in a hidden game a spectator. */
  snapshot(viewer?: Viewer): Snapshot {
    return JSON.parse(this.#raw.snapshot(json(viewer)));
  }

  /** A diagram of the current node in SVG, with numbered moves, the players' names and the node's marks. */
  draw(): string {
    return this.#raw.draw();
  }

  /** Writes in the review of the line to the current node: values, better lines and mistakes. */
  annotate(review: Review): void {
    this.#raw.annotate(json(review));
  }

  /** The game up to the current node, to analyse or to play on. */
  toMatch(given: { seed?: Seed } = {}): Match {
    return new Match(this.#raw.to_match(seeded(options(given, "seed").seed)));
  }

  /** The tree as a file. A RenLib library is bytes, and the others are text. */
  write(format: "lib", given?: WriteOptions): Uint8Array;
  write(format: Exclude<Format, "lib">, given?: WriteOptions): string;
  write(format: Format, given?: WriteOptions): string | Uint8Array;
  write(format: Format, given: WriteOptions = {}): string | Uint8Array {
    const bytes = this.#raw.write(json(format), json(options(given, "charset").charset));
    return format === "lib" ? bytes : new TextDecoder().decode(bytes);
  }

  /** The parts of the game that `write` leaves out, since the format cannot hold them. */
  leftOut(format: Format, given: WriteOptions = {}): Remark[] {
    return JSON.parse(this.#raw.left_out(json(format), json(options(given, "charset").charset)));
  }

  /** The whole tree. Its nodes keep their numbers when it is loaded. */
  store(): Json {
    return JSON.parse(this.#raw.store());
  }

  toJSON(): Json {
    return this.store();
  }
}
