import type { Player, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Grid } from "../board/Grid";
import { eventText, seatName } from "../parts/Status";
import { t } from "../words";

interface Props {
  /** A spectator's, which has no secret. */
  snapshot: Snapshot;
  to: Player;
  onTake: () => void;
}

/** Stands between two people's turns in a hidden game, and shows how the last shot fell. */
export function HandOver({ snapshot, to, onTake }: Props): JSX.Element {
  const [name, last] = [seatName(to), snapshot.events.at(-1)];
  const board = last && snapshot.boards.find(({ owner }) => owner !== last.seat);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: a key that is held down would press it.
  useEffect(() => heading.current?.focus(), [to]);
  return (
    <div class="card hand-over">
      <h2 ref={heading} tabIndex={-1}>
        {last && <small>{`${seatName(last.seat)}: ${eventText(last)}`}</small>}
        {t("Pass the screen: {name}", { name })}
      </h2>
      {board && (
        <div inert>
          <Grid game={snapshot.game} board={board} label="" />
        </div>
      )}
      {/* The second half of a double click is still the other player's. */}
      <button class="primary" onClick={(event) => event.detail < 2 && onTake()}>
        {t("I am {name}: show my sheet", { name })}
      </button>
    </div>
  );
}
