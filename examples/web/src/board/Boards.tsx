// All the boards of a snapshot.

import type { Board, Player, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { t } from "../words";
import { Fleet } from "./Fleet";
import { Grid } from "./Grid";
import { ruleSigns, type Sign } from "./signs";

interface Props {
  snapshot: Snapshot;
  nameOf?: (seat: Player) => string;
  /** Further signs for the board in play. */
  signs?: (board: Board) => Sign[];
  onChoose?: ((cell: string) => void) | undefined;
}

export function Boards({ snapshot, nameOf, signs, onChoose }: Props): JSX.Element {
  const { game, boards, viewer, turn, events, legal, lines, shape } = snapshot;
  const isWatched = viewer === "spectator";
  const inPlay = isWatched ? boards.find(({ owner }) => !owner || owner !== turn) : boards.at(-1);
  const title = ({ owner }: Board): string => {
    if (!owner) return t("Board");
    if (boards.length === 1) return t("Target");
    if (isWatched) return nameOf?.(owner) ?? "";
    return t(owner === viewer ? "Your sheet" : "Target");
  };
  // A forced pass follows a move at once, and must not cut its flips short.
  const flipped = events.findLast((event) => event.color)?.flipped;
  return (
    <div class={`boards of-${boards.length} ${isWatched ? "" : "seated"}`}>
      {(isWatched ? boards : boards.toReversed()).map((board) => (
        <section key={board.owner} class={board === inPlay ? "in-play" : "aside"}>
          {board.owner && <h2>{title(board)}</h2>}
          <Grid
            game={game}
            board={board}
            label={title(board)}
            {...(board === inPlay && {
              signs: [...ruleSigns(snapshot), ...(signs?.(board) ?? [])],
              open: onChoose ? legal : [],
              lines,
              flipped,
              onChoose,
            })}
          />
          {board.owner && <Fleet shape={shape} lengths={board.afloat} />}
        </section>
      ))}
    </div>
  );
}
