// The players, what has just happened, and what is due or how the game ended.

import type { Event, Player, Snapshot } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { isCell } from "../board/cells";
import { useMarkName } from "../board/colors";
import { isSolo } from "../games";
import { callName, reasonName, say, t } from "../words";

export const SEATS = ["first", "second"] as const;

export function seatName(seat: Player): string {
  return t("Player {number}", { number: SEATS.indexOf(seat) + 1 });
}

export function eventText({ action, shots }: Event): string {
  const answers = shots.map(({ cell, answer }) => `${cell} ${callName(answer)}`);
  return answers.join(", ") || callName(action);
}

interface Props {
  snapshot: Snapshot;
  nameOf: (seat: Player) => string;
  /** The seat that is spoken to as "you". */
  you?: Player | undefined;
  /** Whether hints or the heat map were used. */
  wasHelped?: boolean;
  onAct?: ((action: string) => void) | undefined;
  children?: ComponentChildren;
}

function Seats({ snapshot, nameOf }: Props): JSX.Element {
  const markName = useMarkName();
  return (
    <div class="seats">
      {SEATS.map((seat, index) => {
        const { color, score } = snapshot.seats[index] ?? {};
        return (
          <div key={seat} class="seat" aria-current={snapshot.turn === seat}>
            {color && <i class={`stone ${color}`} role="img" aria-label={markName(color)} />}
            <bdi>{nameOf(seat)}</bdi>
            <b>{score}</b>
          </div>
        );
      })}
    </div>
  );
}

function headline({ snapshot: { result, turn }, nameOf, you }: Props): string {
  if (turn) return turn === you ? t("Your turn") : t("{name} to play", { name: nameOf(turn) });
  const outcome = result?.outcome ?? "void";
  if (typeof outcome === "string") return t(outcome === "draw" ? "A draw" : "Called off");
  if (outcome.win === you) return t("You win!");
  return you ? t("You lose") : t("{name} wins", { name: nameOf(outcome.win) });
}

function Due({ snapshot, wasHelped }: Props): JSX.Element {
  const { decision, result, events, game } = snapshot;
  const markName = useMarkName();
  const [count, color] = [decision?.left, markName(decision?.color ?? "")];
  const prompts: Partial<Record<string, string | false>> = {
    shoot: count !== 1 && t("Shots left in this salvo: {count}.", { count }),
    "opening-stone": t("Place an opening stone: {color}.", { color }),
    "offer-fifth": t("Fifth moves still to offer: {count}.", { count }),
    "keep-fifth": t("Keep one of the offered moves."),
  };
  const parts = [
    result ? reasonName(result.reason) : prompts[decision?.kind ?? ""],
    result?.score?.join(" : "),
    isSolo(game) && t("Shots: {count}.", { count: events.length }),
    result?.rank &&
      t(wasHelped ? "Rank, with hints: {rank}" : "Rank: {rank}", { rank: say(result.rank) }),
  ];
  return <>{parts.filter(Boolean).join(" ")}</>;
}

/** The last turn, and before a forced pass the move that led to it. */
function lastTurn({ snapshot: { events, game }, nameOf }: Props): string {
  const last = events.at(-1);
  if (!last) return "";
  if (isSolo(game)) return eventText(last);
  const run = events.slice(events.findLastIndex(({ seat }) => seat !== last.seat) + 1);
  const answered = run.filter(({ shots }) => shots.length > 0);
  const shown =
    last.action === "pass"
      ? events.slice(-2).map((event) => [event])
      : [answered.length > 0 ? answered : run];
  return shown
    .map(
      (turn) =>
        `${nameOf(turn[0]?.seat ?? last.seat)}: ${turn.slice(-4).map(eventText).join(", ")}`,
    )
    .join(" · ");
}

export function Status(props: Props): JSX.Element {
  const { snapshot, onAct, children } = props;
  const words = snapshot.legal.filter(
    (action) => !snapshot.boards.some((board) => isCell(board, action)),
  );
  return (
    <div class="top">
      {!isSolo(snapshot.game) && <Seats {...props} />}
      <div class={snapshot.result ? "card status over" : "card status"}>
        <div role="status">
          <strong>{headline(props)}</strong>
          <p>
            <Due {...props} /> <span class="latest">{lastTurn(props)}</span>
          </p>
        </div>
        {children}
        {onAct && words.length > 0 && (
          <div class="row wide">
            {words.map((action) => (
              <button key={action} data-action={action} onClick={() => onAct(action)}>
                {callName(action)}
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
