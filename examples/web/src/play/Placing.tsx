// Arranging a sheet by pointer or keyboard. A piece that does not fit stays in the hand.

import type { Match, Player, Request } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { nameAt, placeOf, type Place } from "../board/cells";
import { Grid } from "../board/Grid";
import { signs } from "../board/signs";
import { RulesText } from "../parts/RulesText";
import { Tool } from "../parts/Tool";
import { go } from "../route";
import { callName, explain, say, t } from "../words";
import { Hand } from "./hand";

interface Props {
  match: Match;
  seat: Player;
  title: ComponentChildren;
  /** Once the seat is ready, what it waits for. */
  waiting: string | undefined;
  onAsk: (requests: Request[]) => void;
  /** What stands above the buttons, and below them. */
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function Placing(props: Props): JSX.Element | null {
  const { match, seat, waiting } = props;
  const snapshot = match.snapshot(seat);
  const [hand, hold] = useState<Hand>();
  const drag = useRef<{ from: Place; lifted: Hand; now?: Hand }>(undefined);
  /** A cell of the piece that was last touched, which the Turn button turns. */
  const touched = useRef<string>(undefined);
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const putBack = ({ code }: KeyboardEvent): void => {
      if (code === "Escape") hold((drag.current = undefined));
    };
    addEventListener("keydown", putBack);
    return () => removeEventListener("keydown", putBack);
  }, []);
  const [board] = snapshot.boards;
  if (!board) return null;

  function ask(...requests: Request[]): void {
    hold(undefined);
    props.onAsk(requests);
  }

  const lift = (cell = ""): Hand | undefined => {
    const piece = board.pieces.find(({ cells }) => cells.includes(cell));
    return piece && new Hand(board, (request) => match.preview(seat, request), piece);
  };

  function putDown(held: Hand | undefined): void {
    hold(held);
    if (!held || held.preview.refusal) return;
    touched.current = held.preview.cells[0];
    ask(held.request);
  }

  const placeUnder = ({ clientX, clientY }: PointerEvent): Place => {
    const box = sheet.current?.querySelector(".field")?.getBoundingClientRect() ?? new DOMRect();
    const side = box.width / board.columns.length;
    return [Math.floor((clientY - box.top) / side), Math.floor((clientX - box.left) / side)];
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const from = placeUnder(event);
    const cell = nameAt(board, from);
    const lifted = hand?.preview.cells.includes(cell) ? hand : lift(cell);
    hold(lifted);
    drag.current = lifted && { from, lifted };
    if (lifted) sheet.current?.setPointerCapture(event.pointerId);
  };

  function pull(event: PointerEvent): void {
    if (!drag.current || !event.isPrimary) return;
    const [{ from, lifted, now }, to] = [drag.current, placeUnder(event)];
    const by = [to[0] - from[0], to[1] - from[1]] as const;
    if (now || by.some(Boolean)) hold((drag.current.now = lifted.moved(by)));
  }

  function release(): void {
    if (drag.current) putDown(drag.current.now ?? drag.current.lifted.turned());
    drag.current = undefined;
  }

  /** A click with no pointer comes from a key or a screen reader. */
  const choose = (cell: string, event: MouseEvent): void => {
    if (event.detail > 0) return;
    const [to, from] = [placeOf(board, cell), placeOf(board, touched.current ?? cell)];
    touched.current = cell;
    if (hand) putDown(hand.moved([to[0] - from[0], to[1] - from[1]]));
    else hold(lift(cell));
  };

  function key({ code, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (code !== "KeyR" || ctrlKey || metaKey) return;
    if (hand) hold(hand.turned());
    else putDown(lift((target as HTMLElement).dataset.cell)?.turned());
  }

  function step(by: Place, cell: string): void {
    touched.current = cell;
    hold(hand?.moved(by));
  }

  const refusal = hand?.preview.refusal;
  const spacing = match.rules.explain().filter((line) => line.includes("touch"));
  let advice = [t("Drag a piece to move it. Tap it to turn it."), ...spacing.map(say)].join(" ");
  if (waiting) advice = waiting;
  if (hand) advice = t("Holding: {cells}", { cells: hand.preview.cells.map(callName).join(" ") });
  return (
    <div class="table">
      <div class="top">
        <div class="card status tall" role="status">
          <strong>{props.title}</strong>
          <p class={refusal ? "fault" : ""}>{refusal ? explain(refusal) : advice}</p>
        </div>
      </div>
      <div
        ref={sheet}
        class="boards of-1 placing"
        onPointerDown={press}
        onPointerMove={pull}
        onPointerUp={release}
        onPointerCancel={() => hold((drag.current = undefined))}
        onKeyDown={key}
      >
        <Grid
          snapshot={snapshot}
          board={board}
          label={t("Your sheet")}
          lifted={hand?.piece.cells[0]}
          held={
            hand && {
              cells: hand.cells,
              head: hand.piece.head ? hand.anchor : undefined,
              look: refusal ? "held blocked" : "held",
            }
          }
          signs={signs(hand?.preview.in_the_way ?? [], "blocking", t("in the way"))}
          onChoose={choose}
          onStep={step}
        />
      </div>
      <div class="side">
        {props.above}
        <div class="go">
          <Tool
            icon="play"
            label={t("Ready")}
            isOff={Boolean(hand ?? waiting)}
            onClick={() => ask({ type: "ready" })}
          />
        </div>
        <div class="tools four">
          <Tool
            icon="shuffle"
            label={t("Shuffle")}
            onClick={() => ask({ type: "sheet", pieces: [] }, { type: "fill" })}
          />
          <Tool
            icon="hide"
            label={t("Hide well")}
            onClick={() => ask({ type: "sheet", pieces: [] }, { type: "hide" })}
          />
          <Tool
            icon="turn"
            label={t("Turn")}
            onClick={() =>
              putDown((hand ?? lift(touched.current) ?? lift(board.pieces[0]?.cells[0]))?.turned())
            }
          />
          <Tool icon="add" label={t("New game")} onClick={() => go("new")} />
        </div>
        <small class="keys">
          {t("Keys: Enter lifts and drops, arrows move, R turns, Esc puts back.")}
        </small>
        {props.below}
        <RulesText rules={match.rules} />
      </div>
    </div>
  );
}
