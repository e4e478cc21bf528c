// How a game's boards look, which its snapshot says.

import type { Board, Look, Mark } from "grid-games";

/** A mark as it is shown and called, which for a disc or a stone is its hue. */
export function shownAs(look: Look, mark: Mark): string {
  return mark === "black" || mark === "white" ? look[mark] : mark;
}

/** The attributes of a board's outermost element. */
export function boardAttributes(look: Look, { columns, rows }: Board): object {
  return {
    class: look.on_points ? "board on-points" : "board",
    "data-surface": look.surface,
    style: { "--columns": columns.length, "--rows": rows.length },
  };
}
