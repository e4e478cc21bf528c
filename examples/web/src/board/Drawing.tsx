// What lies under and over the cells: lines, pieces and the winning line.

import type { Board, Line } from "grid-games";
import type { JSX } from "preact";
import { placeOf } from "./cells";
import { Craft, type Outline } from "./Craft";

function viewBox({ columns, rows }: Board): string {
  return `-.5 -.5 ${columns.length} ${rows.length}`;
}

/** Stones stand where lines cross, and all else between lines. */
function ruling({ columns, rows }: Board, onPoints: boolean): string {
  const [right, bottom] = [columns.length - 1, rows.length - 1];
  const out = onPoints ? 0 : 0.5;
  const skip = onPoints ? 0 : 1;
  return [
    ...rows.map((_, y) => `M${-out} ${y - out}H${right + out}`).slice(skip),
    ...columns.map((_, x) => `M${x - out} ${-out}V${bottom + out}`).slice(skip),
  ].join("");
}

function stars({ columns, rows }: Board): string {
  const [right, bottom] = [columns.length - 1, rows.length - 1];
  const corners = [3, right - 3].flatMap((x) => [3, bottom - 3].map((y) => `M${x} ${y}h0`));
  const centre = right % 2 || bottom % 2 ? "" : `M${right / 2} ${bottom / 2}h0`;
  return centre + (Math.min(right, bottom) > 10 ? corners.join("") : "");
}

interface UnderProps {
  board: Board;
  onPoints: boolean;
  /** A cell of the piece that is in the hand. */
  lifted?: string | undefined;
}

export function Under({ board, onPoints, lifted = "" }: UnderProps): JSX.Element {
  return (
    <svg class="drawing" viewBox={viewBox(board)} aria-hidden="true">
      <path class="ruling" d={ruling(board, onPoints)} />
      {onPoints && <path class="stars" d={stars(board)} />}
      {board.pieces.map(({ name, cells, head, shade }) => (
        <Craft
          key={name}
          cells={cells.map((cell) => placeOf(board, cell))}
          head={head ? placeOf(board, head) : undefined}
          look={`shade-${shade % 3} ${cells.includes(lifted) ? "lifted" : ""}`}
        />
      ))}
    </svg>
  );
}

interface OverProps {
  board: Board;
  lines?: Line[] | undefined;
  held?: Outline | undefined;
}

export function Over({ board, lines = [], held }: OverProps): JSX.Element {
  const point = (cell: string): string => placeOf(board, cell).toReversed().join(" ");
  return (
    <svg class="drawing" viewBox={viewBox(board)} aria-hidden="true">
      {lines.map(({ ends }) => (
        <g key={ends.join()} class="five">
          <path class="edge" pathLength={1} d={`M${ends.map(point).join("L")}`} />
          <path pathLength={1} d={`M${ends.map(point).join("L")}`} />
        </g>
      ))}
      {held && <Craft {...held} />}
    </svg>
  );
}
