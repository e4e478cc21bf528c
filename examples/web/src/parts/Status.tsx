// The players and the state of their game, and the actions that are on no cell.

import type { Player, Snapshot } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { isCell } from "../board/cells";
import { isSolo } from "../games";
import { callName, markName } from "../words";
import { dueText, headline, latestText, SEATS, type Told } from "./story";

interface Props extends Told {
  clockOf?: ((seat: Player) => ComponentChildren) | undefined;
}

function Seats({ snapshot, nameOf, clockOf }: Props): JSX.Element {
  return (
    <div class="seats">
      {SEATS.map((seat, index) => {
        const { color, score } = snapshot.seats[index] ?? {};
        const hue = color && snapshot.look[color];
        return (
          <div key={seat} class="seat" aria-current={snapshot.turn === seat}>
            {hue && <i class={`stone ${hue}`} role="img" aria-label={markName(hue)} />}
            <bdi>{nameOf(seat)}</bdi>
            {clockOf?.(seat)}
            <b>{score}</b>
          </div>
        );
      })}
    </div>
  );
}

export function Status(props: Props): JSX.Element {
  const { snapshot } = props;
  return (
    <div class="top">
      {!isSolo(snapshot.game) && <Seats {...props} />}
      <div class={snapshot.result ? "card status over" : "card status"} role="status">
        <strong>{headline(props)}</strong>
        <p>
          {dueText(props)} <span class="latest">{latestText(props)}</span>
        </p>
      </div>
    </div>
  );
}

export function Calls(props: { snapshot: Snapshot; onAct: (action: string) => void }): JSX.Element {
  const { legal, boards, events } = props.snapshot;
  const words = legal.filter((action) => !boards.some((board) => isCell(board, action)));
  return (
    <div class="row calls">
      {words.map((action) => (
        <button
          key={action}
          data-action={action}
          data-about={events.length}
          onClick={() => props.onAct(action)}
        >
          {callName(action)}
        </button>
      ))}
    </div>
  );
}
