import { Refusal, type RefusalData } from "grid-games";

/** Anything that was thrown, as the plain data of a refusal. */
export function coded(cause: unknown): RefusalData {
  if (cause instanceof Refusal) return cause.toJSON();
  const error = cause instanceof Error ? cause.message : String(cause);
  return { code: "failed", error, cells: [], values: {} };
}
