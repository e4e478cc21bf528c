import { inflateSync } from "./generated/fflate.js";

/** Bytes that the build deflated and put in Base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return inflateSync(deflated) as Uint8Array<ArrayBuffer>;
}
