// Ships and planes, in SVG with one unit to a cell and the origin at the first cell's centre.

import type { JSX } from "preact";
import { bounds, type Place } from "./cells";

export interface Outline {
  cells: Place[];
  head?: Place | undefined;
  /** CSS classes. */
  look?: string;
}

/** Joins each cell to its neighbours. A wide round pen makes that a shape. */
export function strokes(cells: Place[]): string {
  const has = (row: number, column: number): number =>
    Number(cells.some((cell) => cell[0] === row && cell[1] === column));
  return cells.map(([y, x]) => `M${x} ${y}h${has(y, x + 1)}M${x} ${y}v${has(y + 1, x)}`).join("");
}

function Plane({ cells, head: [y, x] }: { cells: Place[]; head: Place }): JSX.Element {
  return (
    <>
      <path class="rim" d={strokes(cells)} />
      <path class="skin" d={strokes(cells)} />
      <path class="spar" d={strokes(cells)} />
      <circle class="cockpit" cx={x} cy={y} r={0.21} />
    </>
  );
}

function Ship({ cells }: { cells: Place[] }): JSX.Element {
  const [[top, left], [bottom]] = bounds(cells);
  const bow = cells.length - 1;
  return (
    <g transform={`translate(${left} ${top}) rotate(${bottom > top ? 90 : 0})`}>
      <path
        class="hull"
        d={`M-.2-.36H${bow - 0.15}q.42 .02 .6 .36q-.18 .34 -.6 .36H-.2q-.23 0-.23-.36t.23-.36z`}
      />
      <path class="spar" d={`M0 0H${bow}`} />
      {cells.map((_, deck) => (
        <circle key={deck} class="turret" cx={deck - 0.03} r={0.15} />
      ))}
    </g>
  );
}

export function Craft({ cells, head, look = "" }: Outline): JSX.Element {
  return (
    <g class={`craft ${look}`}>
      {head ? <Plane cells={cells} head={head} /> : <Ship cells={cells} />}
    </g>
  );
}
