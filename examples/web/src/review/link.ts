// A game in an address: its stored tree, compressed with a checksum, in URL-safe Base64.

import { Tree } from "grid-games";

export const LINK = "game=";
/** So that a short link cannot unpack into more than memory holds. */
const MOST_BYTES = 4 << 20;

export async function linkTo(tree: Tree): Promise<string> {
  const text = new Blob([JSON.stringify(tree)]);
  if (text.size > MOST_BYTES) throw new RangeError();
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${LINK}${safe}`, location.href).href;
}

/** The fragment of a link to a game, from any copy of the page, if that is all that a text is. */
export function linkIn(text: string): string | undefined {
  return new RegExp(`^\\S*#(${LINK}\\S*)$`).exec(text.trim())?.[1];
}

export async function treeIn(fragment: string): Promise<Tree> {
  const base64 = fragment.slice(LINK.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  const text = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return Tree.load(await new Response(text).text());
}
