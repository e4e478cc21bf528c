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
  /** The encoding of a text file that is not UTF-8, such as `gbk`. SGF's `CA` is the default. */
  charset?: string;
}

/** The platform has the tables of the old encodings, which would make the module far larger. */
function utf8(bytes: Uint8Array, charset?: string): Uint8Array {
  if (charset !== undefined && typeof charset !== "string") throw malformed("a charset is a name");
  const isText = !bytes.subarray(0, 32).includes(0) && bytes[0] !== 0xff;
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  const label = charset ?? /\bCA\s*\[([\w-]+)\]/.exec(head)?.[1];
  if (label === undefined || !isText || decoded(bytes, "utf-8", true) !== undefined) return bytes;
  const text = /^utf/i.test(label) ? undefined : decoded(bytes, label, false);
  if (text === undefined && charset !== undefined) throw malformed("this charset is not known");
  return text === undefined ? bytes : new TextEncoder().encode(text);
}

function decoded(bytes: Uint8Array, label: string, fatal: boolean): string | undefined {
  try {
    return new TextDecoder(label, { fatal }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * The games of a file or a paste: any format of the board games, and our own JSON of every game.
 * A bad game is a `Refusal` in its place, so that it does not lose the rest.
 */
export function read(
  data: string | Uint8Array | ArrayBuffer,
  given: ReadOptions = {},
): (Tree | Refusal)[] {
  const {
    game,
    rules,
    split = "auto",
    charset,
  } = options(given, "game", "rules", "split", "charset");
  let bytes: Uint8Array;
  if (typeof data === "string") bytes = new TextEncoder().encode(data);
  else if (data instanceof ArrayBuffer) bytes = utf8(new Uint8Array(data), charset);
  else if (ArrayBuffer.isView(data)) {
    bytes = utf8(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), charset);
  } else throw malformed("a file is given as text or as bytes");
  const games = raw.read_games(bytes, json(game), json(rules), json(split));
  return games.map((one) => (one instanceof Refusal ? one : Tree.of(one)));
}
