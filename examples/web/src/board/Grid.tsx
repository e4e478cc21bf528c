// A board or a sheet, as a grid of labelled cells with one stop for the Tab key.

import type { Board, Line, Mark, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { infoOf } from "../games";
import { markName, t } from "../words";
import { lettered, lettersFor, relettered } from "../words/lettering";
import { clamp, nameAt, type Place } from "./cells";
import type { Outline } from "./Craft";
import { Over, Under } from "./Drawing";
import { boardAttributes, shownAs } from "./look";
import type { Sign } from "./signs";

export interface GridProps {
  snapshot: Snapshot;
  board: Board;
  label: string;
  signs?: Sign[];
  lines?: Line[];
  flipped?: string[] | undefined;
  /** The cells that light up under the pointer. Others can be chosen too, and are refused. */
  open?: string[];
  lifted?: string | undefined;
  held?: Outline | undefined;
  onChoose?: ((cell: string, event: MouseEvent) => void) | undefined;
  onStep?: (by: Place, to: string) => void;
}

const STEPS: Partial<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

function Labels({ along, labels }: { along: string; labels: string[] }): JSX.Element {
  return (
    <div class={`labels ${along}`} aria-hidden="true">
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}

export function Grid(props: GridProps): JSX.Element {
  const { snapshot, board, signs = [], flipped = [], open = [], onChoose } = props;
  const { look } = snapshot;
  const [height, width] = [board.rows.length, board.columns.length];
  const [wanted, setCursor] = useState<Place>([(height - 1) >> 1, (width - 1) >> 1]);
  const within = ([row, column]: Place): Place => [
    clamp(row, 0, height - 1),
    clamp(column, 0, width - 1),
  ];
  const cursor = within(wanted);
  const { alphabets } = infoOf(snapshot.game);
  const letters = lettersFor(alphabets);
  useLayoutEffect(() => {
    lettered.value = { board, alphabets };
  }, [alphabets, width, height]);

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = STEPS[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    const next = nameAt(board, within([cursor[0] + by[0], cursor[1] + by[1]]));
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    props.onStep?.(by, next);
  }

  function cell(mark: Mark, place: Place): JSX.Element {
    const name = nameAt(board, place);
    const own = signs.filter((sign) => sign.cell === name);
    const isLast = board.last === name;
    const shown = shownAs(look, mark);
    const words = [markName(shown), isLast && t("last move"), ...own.map((sign) => sign.label)];
    return (
      <div key={name} role="gridcell">
        <button
          class={open.includes(name) ? "cell open" : "cell"}
          data-cell={name}
          tabIndex={name === nameAt(board, cursor) ? 0 : -1}
          aria-label={[relettered(name), ...words].filter(Boolean).join(", ")}
          onFocus={() => setCursor(place)}
          onClick={(event) => onChoose?.(name, event)}
        >
          {mark !== "empty" && (
            <i
              key={mark}
              class={`mark ${shown} ${flipped.includes(name) ? "flipped" : ""}`}
              style={{ "--back": `var(--${mark === "black" ? look.white : look.black})` }}
            />
          )}
          {isLast && <i class="sign last" />}
          {own.map(({ kind, text, strength }) => (
            <i key={kind} class={`sign ${kind}`} style={{ "--strength": strength }}>
              {text}
            </i>
          ))}
        </button>
      </div>
    );
  }

  return (
    <div {...boardAttributes(look, board)}>
      <div class="frame">
        <Labels along="columns" labels={letters?.slice(0, width) ?? board.columns} />
        <Labels
          along="rows"
          labels={board.rows.map((label, row) => (letters ? String(row + 1) : label))}
        />
        <div class="field">
          <Under board={board} onPoints={look.on_points} lifted={props.lifted} />
          <div role="grid" aria-label={props.label} aria-readonly={!onChoose} onKeyDown={step}>
            {board.marks.map((marks, row) => (
              <div key={row} role="row">
                {marks.map((mark, column) => cell(mark, [row, column]))}
              </div>
            ))}
          </div>
          <Over board={board} lines={props.lines} held={props.held} />
        </div>
      </div>
    </div>
  );
}
