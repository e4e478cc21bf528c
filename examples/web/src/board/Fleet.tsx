// What is being looked for: the plane's shape or the ships, once for each that is left.

import type { Mark } from "grid-games";
import type { JSX } from "preact";
import { markName, t } from "../words";
import { bounds, type Place } from "./cells";
import { Craft, type Outline } from "./Craft";

function outline(shape: Mark[][], length: number): Outline {
  if (shape.length === 0) return { cells: Array.from({ length }, (_, deck) => [0, deck]) };
  const find = (wanted: (mark: Mark) => boolean): Place[] =>
    shape.flatMap((marks, row) =>
      marks.flatMap((mark, column): Place[] => (wanted(mark) ? [[row, column]] : [])),
    );
  return { cells: find((mark) => mark !== "empty"), head: find((mark) => mark === "head")[0] };
}

export function Fleet({ shape, lengths }: { shape: Mark[][]; lengths: number[] }): JSX.Element {
  const picture = shape.map((row) => row.map((mark) => markName(mark)).join(", ")).join("; ");
  const label = picture
    ? t("Planes left: {count}. Their shape by rows: {picture}", { count: lengths.length, picture })
    : t("Ships left: {lengths}", { lengths: lengths.join(", ") || 0 });
  return (
    <div class="fleet" role="img" aria-label={label}>
      {lengths.map((length, index) => {
        const craft = outline(shape, length);
        const [, [bottom, right]] = bounds(craft.cells);
        return (
          <svg
            key={index}
            class={craft.head && "squared"}
            viewBox={`-.5 -.5 ${right + 1} ${bottom + 1}`}
            style={{ width: `${right + 1}em` }}
          >
            <Craft {...craft} />
          </svg>
        );
      })}
    </div>
  );
}
