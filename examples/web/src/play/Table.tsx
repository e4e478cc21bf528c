// A game in play, or at its end.

import { Tree, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { Download, stillSecret } from "../parts/Download";
import { RulesText } from "../parts/RulesText";
import { Calls, Status } from "../parts/Status";
import { Tool } from "../parts/Tool";
import { review } from "../review/study";
import { go } from "../route";
import { t } from "../words";
import { useClocks } from "./Clocks";
import { change, loneSeat, namesIn, playing, start, type Session } from "./session";
import type { Thinker } from "./useBot";

interface Props {
  session: Session;
  snapshot: Snapshot;
  thinker: Thinker;
}

export function Table({ session, snapshot, thinker }: Props): JSX.Element {
  const { match, bot, wasHelped } = session;
  const [you, nameOf] = [loneSeat(session), namesIn(session)];
  const seat = you ?? match.turn;
  const clockOf = useClocks(session, snapshot, thinker.isStopped);
  const position = snapshot.events.map(({ action }) => action).join();
  const [hintsAt, setHintsAt] = useState<string>();
  const [showsHeat, setShowsHeat] = useState(false);
  const canAct = snapshot.legal.length > 0;

  function act(action: string): void {
    setHintsAt(undefined);
    if (seat) change(session, (next) => next.request(seat, { type: "action", action }));
  }

  function help(ask: () => void): void {
    if (!wasHelped) playing.set({ ...session, wasHelped: true });
    ask();
  }

  function resign(): void {
    if (!seat) return;
    const question = you
      ? t("Give up this game?")
      : t("Does {name} give up this game?", { name: nameOf(seat) });
    if (confirm(question)) change(session, (next) => next.request(seat, { type: "resign" }));
  }

  const showsHints = hintsAt === position;
  const advice = useAdvice(
    canAct && JSON.stringify(match),
    { hints: showsHints, heat: showsHeat },
    act,
  );

  return (
    <div class="table">
      <Status {...{ snapshot, nameOf, you, wasHelped, clockOf }} />
      <Boards
        snapshot={snapshot}
        nameOf={nameOf}
        signs={advice.signs}
        onChoose={canAct ? act : undefined}
      />
      <div class="side">
        <Calls snapshot={snapshot} onAct={act} />
        {match.isOver && (
          <button
            class="primary"
            onClick={() => attempt(() => start(match.rules, bot, snapshot.clock))}
          >
            {t("Play again")}
          </button>
        )}
        <div class="tools">
          {match.rules.hides ? (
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
            onClick={() => help(() => setHintsAt(showsHints ? undefined : position))}
          />
          <Tool icon="resign" label={t("Give up")} isOff={match.isOver} onClick={resign} />
          <Tool icon="add" label={t("New game")} onClick={() => go("new")} />
          <Tool
            icon="review"
            label={t("Review")}
            isOff={Boolean(stillSecret(match))}
            onClick={() => attempt(() => review({ tree: Tree.fromMatch(match), you, bot }))}
          />
          <Download copy={match} />
        </div>
        {thinker.panel}
        {advice.panel}
        <RulesText rules={match.rules} />
      </div>
    </div>
  );
}
