// A game in play, or at its end.

import { Tree, type Match, type Player, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import { infoOf } from "../games";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { Download } from "../parts/Download";
import { RulesText } from "../parts/RulesText";
import { seatName, Status } from "../parts/Status";
import { Tool } from "../parts/Tool";
import { study } from "../review/study";
import { go } from "../route";
import { explain, t } from "../words";
import { change, loneSeat, playing, start, type Session } from "./session";
import { useBot } from "./useBot";

export function Table({
  session,
  snapshot,
}: {
  session: Session;
  snapshot: Snapshot;
}): JSX.Element {
  const { match, bot, wasHelped } = session;
  const { hides } = infoOf(match.rules.name);
  const you = loneSeat(session);
  const seat = you ?? match.turn;
  const thinker = useBot(session);
  const [hintsAt, setHintsAt] = useState<Match>();
  const [showsHeat, setShowsHeat] = useState(false);
  const canAct = snapshot.legal.length > 0;

  function act(action: string): void {
    if (seat) change(session, (next) => next.request(seat, { type: "action", action }));
  }

  function help(ask: () => void): void {
    if (!match.isOver) playing.set({ ...session, wasHelped: true });
    ask();
  }

  function resign(): void {
    if (seat && confirm(t("Give up this game?"))) {
      change(session, (next) => next.request(seat, { type: "resign" }));
    }
  }

  function again(): void {
    setShowsHeat(false);
    attempt(() => start(match.rules, bot));
  }

  const nameOf = (player: Player): string => {
    if (player === bot?.seat) return `${t("Bot")} · ${t(bot.level)}`;
    return player === you ? t("You") : seatName(player);
  };
  const showsHints = hintsAt === match;
  const advice = useAdvice(
    canAct && JSON.stringify(match),
    { hints: showsHints, heat: showsHeat },
    act,
  );

  return (
    <div class="table">
      <Status snapshot={snapshot} nameOf={nameOf} you={you} wasHelped={wasHelped} onAct={act}>
        {thinker.isDue && (
          <button class={thinker.isThinking ? "busy" : "primary"} onClick={thinker.toggle}>
            {t(thinker.isThinking ? "Stop" : "Go on")}
          </button>
        )}
        {thinker.failure && (
          <p class="fault wide" role="alert">
            {explain(thinker.failure)}
          </p>
        )}
        {match.isOver && (
          <button class="primary" onClick={again}>
            {t("Play again")}
          </button>
        )}
      </Status>
      <Boards
        snapshot={snapshot}
        nameOf={nameOf}
        signs={advice.signs}
        onChoose={canAct ? act : undefined}
      />
      <div class="side">
        <div class="tools">
          {hides ? (
            <Tool
              icon="heat"
              label={t("Heat map")}
              isOn={showsHeat}
              isOff={match.isOver}
              onClick={() => help(() => setShowsHeat(!showsHeat))}
            />
          ) : (
            <Tool
              icon="undo"
              label={t("Undo")}
              onClick={() => change(session, (next) => next.undo(you))}
            />
          )}
          <Tool
            icon="hint"
            label={t("Hint")}
            isOn={showsHints}
            isOff={!canAct}
            onClick={() => help(() => setHintsAt(showsHints ? undefined : match))}
          />
          <Tool icon="resign" label={t("Give up")} isOff={match.isOver} onClick={resign} />
          <Tool icon="add" label={t("New game")} onClick={() => go("new")} />
          <Tool
            icon="review"
            label={t("Review")}
            isOff={Boolean(hides) && !match.isOver}
            onClick={() => attempt(() => study([Tree.fromMatch(match)]))}
          />
          <Download tree={() => Tree.fromMatch(match)} />
        </div>
        {advice.panel}
        <RulesText rules={match.rules} />
      </div>
    </div>
  );
}
