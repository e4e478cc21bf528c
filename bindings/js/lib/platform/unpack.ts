import { inflateSync } from "fflate";

/** Bytes that the build deflated and put in Base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return inflateSync(deflated) as Uint8Array<ArrayBuffer>;
}
