import type { Board, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { Under } from "./Drawing";
import { boardAttributes, shownAs } from "./look";

interface Props {
  snapshot: Snapshot;
  board: Board | undefined;
}

/** A small board, only to look at. */
export function Picture({ snapshot: { look }, board }: Props): JSX.Element {
  return (
    <div class="picture" aria-hidden="true">
      {board && (
        <div {...boardAttributes(look, board)}>
          <div class="frame">
            <div class="field">
              <Under board={board} onPoints={look.on_points} />
              {board.marks.flatMap((marks, row) =>
                marks.map(
                  (mark, column) =>
                    mark !== "empty" && (
                      <span
                        key={[row, column].join()}
                        style={{ gridArea: `${row + 1} / ${column + 1}` }}
                      >
                        <i class={`mark ${shownAs(look, mark)}`} />
                      </span>
                    ),
                ),
              )}
            </div>
          </div>
        </div>
      )}
    </div>
  );
}
