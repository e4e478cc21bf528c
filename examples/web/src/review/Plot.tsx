// The lead after each move, with a numbered mark on each of the worst.

import type { ReviewedAction } from "grid-games";
import type { JSX } from "preact";
import type { Names } from "../parts/story";
import { callName, t } from "../words";

/** The room that a mark takes, in percent of the plot's width and height. */
const MARK = { width: 9, height: 22 };

interface Props {
  moves: ReviewedAction[];
  worst: ReviewedAction[];
  /** The number of moves in the line, and how many of them are on the board. */
  length: number;
  here: number;
  nameOf: Names;
  onSeek: (count: number) => void;
  onMistake: (move: ReviewedAction) => void;
}

export function Plot({ moves, worst, length, here, nameOf, ...on }: Props): JSX.Element {
  const x = (count: number): number => (100 * count) / length;
  const y = (lead: number): number => 50 - 40 * lead;
  const points = moves.map(({ index, lead }) => `L${x(index + 1)} ${y(lead)}`).join("");

  // A mark stays straight above or below its move, and steps aside only that way.
  const marks: { move: ReviewedAction; left: number; top: number }[] = [];
  for (const move of worst) {
    const left = x(move.index + 1);
    const near = marks.filter((mark) => Math.abs(mark.left - left) < MARK.width);
    const tops = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => y(move.lead) + step * MARK.height);
    const isFree = (top: number): boolean =>
      Math.abs(top - 50) <= 50 && near.every((mark) => Math.abs(mark.top - top) > MARK.height - 1);
    marks.push({ move, left, top: tops.find(isFree) ?? y(move.lead) });
  }
  const stems = marks.map(({ move, left, top }) => `M${left} ${top}V${y(move.lead)}`).join("");

  function seek(event: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    on.onSeek(Math.round(((event.clientX - left) / width) * length));
  }

  return (
    <div class="plot">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("The lead after each move")}
        onClick={seek}
      >
        <path class="area" d={`M0 50${points}V50z`} />
        <path class="axis" d={`M0 50H100${here > 0 ? `M${x(here)} 0V100` : ""}`} />
        <path class="curve" d={`M0 50${points}`} />
        <path class="stems" d={stems} />
      </svg>
      <bdi>▲ {nameOf("first")}</bdi>
      {moves.some(({ seat }) => seat === "second") && <bdi>▼ {nameOf("second")}</bdi>}
      {marks.map(({ move, left, top }, rank) => (
        <button
          key={move.index}
          style={{ left: `${left}%`, top: `${top}%` }}
          aria-label={`${move.index + 1}. ${callName(move.played.move)}`}
          onClick={() => on.onMistake(move)}
        >
          {rank + 1}
        </button>
      ))}
    </div>
  );
}
