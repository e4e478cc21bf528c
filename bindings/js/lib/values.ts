// How values cross to the module.

import { malformed } from "./refusal.js";

/** A whole number, or 64 hex digits. A seed that can be guessed gives the layouts away. */
export type Seed = number | bigint | string;

/** Stored data: keep it, and hand it back. */
export type Json = Record<string, unknown>;

/** @internal JSON would turn these numbers into `null`, which asks for a default. */
function finite(_: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw malformed(`${value} is no limit`);
  return value;
}

/** @internal */
export function json(value: unknown): string {
  try {
    return JSON.stringify(value, typeof value === "string" ? undefined : finite) ?? "null";
  } catch (cause) {
    throw malformed(
      `this is not plain data: ${cause instanceof Error ? cause.message : "unreadable"}`,
    );
  }
}

/** @internal Stored data as an object or as its text. */
export function stored(data: unknown): string {
  return typeof data === "string" ? data.replace(/^\uFEFF/, "") : json(data);
}

/** @internal A fresh seed unless one is given. */
export function seeded(seed?: Seed): string {
  if (typeof seed === "bigint" || Number.isSafeInteger(seed)) return String(seed);
  if (seed !== undefined) return typeof seed === "string" ? seed : "no seed";
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @internal An object of options, in which a name that is not known is a mistake. */
export function options<T extends object>(given: T, ...known: (keyof T)[]): T {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw malformed("options are given as an object");
  }
  const unknown = Object.keys(given).find((name) => !known.includes(name as keyof T));
  if (known.length > 0 && unknown !== undefined) {
    throw malformed(`${JSON.stringify(unknown)} is none of the options ${known.join(", ")}`);
  }
  return given;
}
