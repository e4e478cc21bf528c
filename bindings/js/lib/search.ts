import type { Allowance } from "./generated/types.js";
import { watched } from "./host.js";
import { malformed } from "./refusal.js";
import { options } from "./values.js";

/** The limits of a search, which runs on the calling thread. */
export interface Search extends Allowance {
  /** Is asked about every thousand nodes, and stops the search by returning `true`. */
  until?: () => boolean;
}

/** @internal Searches on a copy, so that the callbacks are free to use the object itself. */
export function search<Raw extends { copy(): Raw; free(): void }, T>(
  raw: Raw,
  limits: Search,
  run: (copy: Raw, limits: Allowance) => string,
  report?: (progress: never) => void,
): T {
  const { until, ...allowance } = options(limits);
  if ([until, report].some((one) => one !== undefined && typeof one !== "function")) {
    throw malformed("a callback is a function");
  }
  const copy = raw.copy();
  try {
    return JSON.parse(watched({ until, report }, () => run(copy, allowance)));
  } finally {
    copy.free();
  }
}
