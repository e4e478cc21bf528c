// A room's game in play, or at its end. It has no hints.

import type { Offer, Rules } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Boards } from "../board/Boards";
import { Download } from "../parts/Download";
import { RulesText } from "../parts/RulesText";
import { Calls, Status } from "../parts/Status";
import { Tool } from "../parts/Tool";
import { go } from "../route";
import { explain, t } from "../words";
import { clockIn, Company, namesIn, type InRoom } from "./Company";
import { finishedIn, keepFinished } from "./seat";

const OFFERED = {
  takeback: "{name} asks to take a move back.",
  draw: "{name} offers a draw.",
  rematch: "{name} offers a rematch.",
} as const;

function OpenOffer({ line, heard, you }: InRoom): JSX.Element | null {
  if (!heard.snapshot.offer) return null;
  const { by, offer } = heard.snapshot.offer;
  const answer = (type: "accept" | "decline", label: string): JSX.Element => (
    <button
      class={type === "accept" ? "primary" : ""}
      data-about={by + offer}
      disabled={line.isBusy}
      onClick={() => line.ask({ type, offer })}
    >
      {label}
    </button>
  );
  return (
    <div class="card row offer" role="alert">
      <p>
        {by === you
          ? t("Your offer awaits an answer.")
          : t(OFFERED[offer], { name: namesIn(heard, you)(by) })}
      </p>
      {you && by !== you && answer("accept", t("Accept"))}
      {you && answer("decline", t(by === you ? "Cancel" : "Decline"))}
    </div>
  );
}

export function SharedTable(props: InRoom & { rules: Rules }): JSX.Element {
  const { room, line, heard, you, rules } = props;
  const { snapshot, fault } = heard;
  const [nameOf, isOver] = [namesIn(heard, you), snapshot.phase === "over"];
  const finished = useMemo(() => finishedIn(heard), [snapshot.round, isOver]);
  useEffect(() => {
    if (finished && you) keepFinished(room, finished, snapshot);
  }, [finished]);

  const isHeld = line.isBusy || !line.isLive;
  function act(action: string): void {
    if (!isHeld) line.ask({ type: "action", action });
  }
  const offer = (offer: Offer) => (): void => line.ask({ type: "offer", offer });
  const resign = (): unknown => confirm(t("Give up this game?")) && line.ask({ type: "resign" });
  const cannotOffer = isOver || isHeld || snapshot.offer !== null;
  return (
    <div class="table">
      <Status {...{ snapshot, nameOf, you }} clockOf={(seat) => clockIn(heard, seat)} />
      <Boards
        snapshot={snapshot}
        nameOf={nameOf}
        onChoose={snapshot.legal.length > 0 && !isHeld ? act : undefined}
      />
      <div class="side">
        <OpenOffer {...props} />
        <Calls snapshot={snapshot} onAct={act} />
        {fault && <p class="fault">{explain(fault)}</p>}
        {you && isOver && !snapshot.offer && (
          <button class="primary" disabled={isHeld} onClick={offer("rematch")}>
            {t("Offer a rematch")}
          </button>
        )}
        <div class="tools">
          {you && !isOver && (
            <>
              {!rules.hides && (
                <Tool
                  icon="undo"
                  label={t("Take back")}
                  isOff={cannotOffer}
                  onClick={offer("takeback")}
                />
              )}
              <Tool
                icon="draw"
                label={t("Offer a draw")}
                isOff={cannotOffer}
                onClick={offer("draw")}
              />
              <Tool icon="resign" label={t("Give up")} isOff={isHeld} onClick={resign} />
            </>
          )}
          <Tool icon="add" label={t("New game")} onClick={() => go("new")} />
          {finished && (
            <>
              <Tool
                icon="review"
                label={t("Review")}
                onClick={() => go(keepFinished(room, finished, snapshot))}
              />
              <Download copy={finished} />
            </>
          )}
        </div>
        <Company {...props} />
        <RulesText rules={rules} />
      </div>
    </div>
  );
}
