import { raw } from "./module.js";
import { malformed, Refusal } from "./refusal.js";
import type { RulesSpec } from "./rules.js";
import { Tree } from "./tree.js";
import { json, options } from "./values.js";

export interface ReadOptions {
  /** Without it the game is told from the content, with a remark where the text does not say. */
  game?: string;
  /** Rules in place of the file's own. */
  rules?: RulesSpec;
  /** Where games end in bare moves. */
  split?: "auto" | "lines" | "never";
  /** The encoding of bytes, such as `gbk`. Without it, that is what the file states or else detected. */
  charset?: string;
}

/** Pasted text, or a file's bytes. */
export type FileData = string | Uint8Array | ArrayBuffer;

function bytesOf(data: FileData): Uint8Array {
  if (typeof data === "string") return new TextEncoder().encode(data);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  throw malformed("a file is given as text or as bytes");
}

function joined(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/**
 * The games of a file or a paste: any format of the board games, and our own JSON of every game.
 * A bad game is a `Refusal` in its place, so that it does not lose the rest. A list of files is
 * read in turn, and WTHOR's files of names among them name the others' games.
 */
export function read(data: FileData | FileData[], given: ReadOptions = {}): (Tree | Refusal)[] {
  const {
    game,
    rules,
    split = "auto",
    charset,
  } = options(given, "game", "rules", "split", "charset");
  const files = Array.isArray(data) ? data : [data];
  const parts = files.map(bytesOf);
  // Text is decoded already.
  const listed = parts.map(({ length }, at) => [
    length,
    typeof files[at] === "string" ? null : (charset ?? null),
  ]);
  const games = raw.read_games(joined(parts), json(listed), json(game), json(rules), json(split));
  return games.map((one) => (one instanceof Refusal ? one : Tree.of(one)));
}
