// Advice for a game on paper, from the answers that the person enters.

import { Chart } from "grid-games";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import { signs } from "../board/signs";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { eventText } from "../parts/story";
import { Tool } from "../parts/Tool";
import { go } from "../route";
import { callName, t } from "../words";
import { chartOf, noting, type Sheet } from "./notes";

export function Paper({ notes }: { notes: Sheet }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const [heat, setHeat] = useState(true);
  const chart = useMemo(() => chartOf(notes), [notes]);
  const snapshot = chart.snapshot();
  const isOver = snapshot.phase === "over";
  const advice = useAdvice(!isOver && notes, { hints: true, heat }, aim);
  const best = advice.hints?.moves[0]?.move;
  const cell = chosen ?? best;
  const last = snapshot.events.at(-1);
  // While there is no cell yet, another's answers hold the buttons' places.
  const asked = cell ?? snapshot.legal[0];
  const answers = asked ? chart.answers(asked) : [];

  function aim(at: string): void {
    if (attempt(() => chart.answers(at))) choose(at);
  }

  function change(work: (chart: Chart) => unknown): void {
    attempt(() => {
      const next = chartOf(notes);
      work(next);
      noting.set({ ...notes, shots: next.toString() });
      choose(undefined);
    });
  }

  let headline = t("Choose a cell");
  if (cell) headline = t(cell === best ? "Shoot at {cell}" : "Your shot: {cell}", { cell });
  if (isOver) headline = t("Every target is down");
  return (
    <div class="table">
      <div class="top">
        <div class={isOver ? "card status over" : "card status"}>
          <div role="status">
            <strong>{headline}</strong>
            <p>
              {t("Shots: {count}.", { count: snapshot.events.length })}{" "}
              <span class="latest">{last && eventText(last)}</span>
            </p>
          </div>
          <div class="row wide answers" role="group" aria-label={t("The answer")}>
            {answers.map((answer) => (
              <button
                key={answer}
                class="primary"
                aria-disabled={!cell}
                onClick={() => cell && change((next) => next.record(cell, answer))}
              >
                {callName(answer)}
              </button>
            ))}
          </div>
        </div>
      </div>
      <Boards
        snapshot={snapshot}
        signs={(board) => [
          ...advice.signs(board),
          ...signs(cell ? [cell] : [], "aim", t("chosen")),
        ]}
        onChoose={isOver ? undefined : aim}
      />
      <div class="side">
        <div class="tools">
          <Tool
            icon="undo"
            label={t("Undo")}
            isOff={!last}
            onClick={() => change((next) => next.undo())}
          />
          <Tool icon="heat" label={t("Heat map")} isOn={heat} onClick={() => setHeat(!heat)} />
          <Tool icon="add" label={t("New sheet")} onClick={() => go("sheet")} />
        </div>
        {advice.panel}
      </div>
    </div>
  );
}
