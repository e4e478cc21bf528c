import type { Player, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Grid } from "../board/Grid";
import { eventText, seatName } from "../parts/story";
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
          <Grid snapshot={snapshot} board={board} label="" />
        </div>
      )}
      <button class="primary" data-about={to} onClick={onTake}>
        {t("I am {name}: show my sheet", { name })}
      </button>
    </div>
  );
}
