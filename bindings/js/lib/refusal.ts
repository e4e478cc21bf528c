import type { RefusalData } from "./generated/types.js";

/** What the rules or a reader refuse. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** A stable name for the cause, such as `occupied`. */
  readonly code: string;
  /** The cells concerned. */
  readonly cells: string[];
  /** What a translation needs, by name. */
  readonly values: Record<string, string>;

  /** Makes one from its JSON form, as a server or a worker sends it. */
  constructor({ error, code, cells, values }: RefusalData) {
    super(error);
    this.code = code;
    this.cells = cells;
    this.values = values;
  }

  toJSON(): RefusalData {
    return { error: this.message, code: this.code, cells: this.cells, values: this.values };
  }
}

/** @internal */
export function malformed(error: string): Refusal {
  return new Refusal({ error, code: "malformed", cells: [], values: {} });
}
