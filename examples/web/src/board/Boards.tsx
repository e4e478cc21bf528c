// All the boards of a snapshot, and the choosing of a move on the one in play.

import type { Board, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Names } from "../parts/story";
import { isByFinger, isSecondTap } from "../taps";
import { callName, t } from "../words";
import { actionAt, nameAt } from "./cells";
import { Fleet } from "./Fleet";
import { Grid } from "./Grid";
import { recentSigns, ruleSigns, signs, type Sign } from "./signs";

/** In CSS pixels. On smaller cells a tap previews, and a second one confirms. */
const FINGERTIP = 28;

interface Props {
  snapshot: Snapshot;
  nameOf?: Names;
  /** Further signs for the board in play. */
  signs?: (board: Board) => Sign[];
  onChoose?: ((action: string) => void) | undefined;
  /** Whether a choice commits to nothing, and so needs no confirming. */
  isHarmless?: boolean;
}

export function Boards(props: Props): JSX.Element {
  const { snapshot, nameOf, onChoose } = props;
  const { boards, viewer, turn, events, legal, lines, shape } = snapshot;
  const isWatched = viewer === "spectator";
  const inPlay = isWatched ? boards.find(({ owner }) => !owner || owner !== turn) : boards.at(-1);
  const position = events.map(({ action }) => action).join();
  const [aim, setAim] = useState<{ cell: string; position: string }>();
  const aimed = onChoose && aim?.position === position ? aim.cell : undefined;
  const played = useRef<string>(undefined);

  function choose(board: Board, cell: string, click: MouseEvent): void {
    if (!onChoose || (isSecondTap() && played.current === cell)) return;
    const action = actionAt(board, cell, legal);
    const isSmall = (click.currentTarget as Element).clientWidth < FINGERTIP;
    const isPreview = isSmall && isByFinger(click) && cell !== aimed && !props.isHarmless;
    setAim(isPreview ? { cell, position } : undefined);
    played.current = isPreview ? undefined : cell;
    if (!isPreview) onChoose(action);
  }

  const title = ({ owner }: Board): string => {
    if (!owner) return t("Board");
    if (boards.length === 1) return t("Target");
    if (isWatched) return nameOf?.(owner) ?? "";
    return t(owner === viewer ? "Your sheet" : "Target");
  };
  const openOn = (board: Board): string[] =>
    board.marks
      .flatMap((marks, row) => marks.map((_, column) => nameAt(board, [row, column])))
      .filter((cell) => legal.includes(actionAt(board, cell, legal)));
  // A forced pass follows a move at once, and must not cut its flips short.
  const flipped = events.findLast((event) => event.color)?.flipped;
  return (
    <div class={`boards of-${boards.length} ${isWatched ? "" : "seated"}`}>
      {(isWatched ? boards : boards.toReversed()).map((board) => (
        <section key={board.owner} class={board === inPlay ? "in-play" : "aside"}>
          {board.owner && <h2>{title(board)}</h2>}
          <Grid
            snapshot={snapshot}
            board={board}
            label={title(board)}
            signs={recentSigns(snapshot, board)}
            {...(board === inPlay && {
              signs: [
                ...ruleSigns(snapshot),
                ...(props.signs?.(board) ?? []),
                ...signs(aimed ? [aimed] : [], "aim preview", t("chosen")),
              ],
              open: onChoose ? openOn(board) : [],
              lines,
              flipped,
              onChoose: onChoose && ((cell, click) => choose(board, cell, click)),
            })}
          />
          {board.owner && <Fleet shape={shape} lengths={board.afloat} />}
        </section>
      ))}
      {aimed && (
        <p class="confirm" role="status">
          {t("Tap {cell} again to play it.", { cell: callName(aimed) })}
        </p>
      )}
    </div>
  );
}
