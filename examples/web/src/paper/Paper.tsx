// Advice for a game on paper, from the answers that the person enters.

import type { Chart } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import { signs } from "../board/signs";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { Download } from "../parts/Download";
import { Tool } from "../parts/Tool";
import { pasteTaker } from "../review/opening";
import { go } from "../route";
import { chartOf } from "../thinking/jobs";
import { useThought } from "../thinking/useThought";
import { callName, t } from "../words";
import { Answers } from "./Answers";
import { begin, noting, salvoOf, type Sheet } from "./notes";
import { Salvo } from "./Salvo";
import { Shots, shotText } from "./Shots";

export function Paper({ notes }: { notes: Sheet }): JSX.Element {
  const { game, rules, aim = [] } = notes;
  const subject = { game, rules, shots: notes.shots };
  const { chart, snapshot, shots } = useMemo(() => {
    const chart = chartOf(notes);
    return { chart, snapshot: chart.snapshot(), shots: chart.shots() };
  }, [notes.shots]);
  const [heat, setHeat] = useState(true);
  const [chosen, setChosen] = useState<number>();
  const table = useRef<HTMLDivElement>(null);
  const isOver = snapshot.phase === "over";
  const salvo = salvoOf(notes);

  const culprit = useThought({ kind: "contradiction", subject }).answer ?? undefined;
  const hints = !salvo || aim.length === 0;
  const advice = useAdvice(!isOver && !culprit && subject, { hints, heat, salvo }, point);
  const advised = advice.hints?.moves.slice(0, salvo ?? 1).map(({ move }) => move) ?? [];
  // Advice differs from one search to the next, so the cell that was called is stored.
  useLayoutEffect(() => {
    if (aim.length === 0 && advised.length > 0) noting.set({ ...notes, aim: advised });
  });
  useEffect(() => {
    pasteTaker.value = (text) => void attempt(() => begin(chart.rules, text));
    return () => void (pasteTaker.value = undefined);
  }, []);

  function change(work: (chart: Chart) => unknown, nextAim: string[]): void {
    attempt(() => {
      const next = chartOf(notes);
      work(next);
      noting.set({ ...notes, shots: next.toString(), aim: nextAim });
      setChosen(undefined);
    });
  }

  /** Aims at a cell, adds it to a salvo or takes it out, or chooses the shot that fell there. */
  function point(at: string): void {
    const fallen = shots.findLastIndex(({ cell }) => cell === at) + 1;
    if (fallen > 0 && !snapshot.legal.includes(at)) {
      setChosen(fallen);
      return;
    }
    const others = salvo ? aim.filter((cell) => cell !== at) : [];
    const isTakenOut = salvo && others.length < aim.length;
    const next = isTakenOut ? others : [...others.slice(0, (salvo ?? 1) - 1), at];
    change((chart) => chart.answers(at), next);
  }

  function choose(number: number | undefined): void {
    setChosen(number);
    table.current?.querySelector(".answers")?.scrollIntoView({ block: "nearest" });
  }

  // An answer belongs to the cell that was called, even if a contradiction has been found meanwhile.
  const number = chosen ?? (aim.length === 0 ? culprit : undefined) ?? 0;
  const [corrected, fault, last] = [shots[number - 1], shots[(culprit ?? 0) - 1], shots.at(-1)];
  const cell = corrected?.cell ?? (isOver ? undefined : aim[0]);
  // While there is no cell yet, another's answers hold the buttons' places.
  const asked = cell ?? snapshot.legal[0];
  const answers = corrected?.answers ?? (asked ? chart.answers(asked) : []);

  function answer(given: string): void {
    if (corrected) change((next) => next.change(number, given), aim);
    else if (cell) change((next) => next.record(cell, given), aim.slice(1));
  }

  function headline(): string {
    if (!cell) return t(isOver ? "Every target is down" : "Choose a cell");
    const values = { number, cell: callName(cell) };
    if (corrected) return t("Correct shot {number}: {cell}", values);
    if (salvo) return t("The answer for {cell}", values);
    return t(cell === advised[0] ? "Shoot at {cell}" : "Your shot: {cell}", values);
  }

  return (
    <div class="table" ref={table}>
      <div class="top">
        <div class={isOver ? "card status over" : "card status"} role="status">
          <strong>{headline()}</strong>
          {fault ? (
            <p class="fault">
              {t("No layout agrees with shot {number}, {shot}, and those before it.", {
                number: culprit,
                shot: shotText(fault),
              })}
            </p>
          ) : (
            <p>
              {salvo && aim.length > 0
                ? t("Salvo: {cells}.", { cells: aim.map(callName).join(" ") })
                : t("Shots: {count}.", { count: shots.length })}{" "}
              <span class="latest">{last && shotText(last)}</span>
            </p>
          )}
        </div>
        <Answers
          {...{ chart, cell, answers }}
          about={`${number} ${notes.shots}`}
          onAnswer={answer}
        />
      </div>
      <Boards
        snapshot={snapshot}
        signs={(board) => [
          ...advice.signs(board),
          ...signs(corrected ? [corrected.cell] : isOver ? [] : aim, "aim", t("chosen")),
        ]}
        onChoose={point}
        isHarmless
      />
      <div class="side">
        <div class="tools">
          {corrected && number < shots.length ? (
            <Tool
              key="remove"
              icon="delete"
              label={t("Rub out")}
              onClick={() => change((next) => next.remove(number), aim)}
            />
          ) : (
            <Tool
              icon="undo"
              label={t("Undo")}
              isOff={!last}
              onClick={() =>
                last && change((next) => next.undo(), [last.cell, ...(salvo ? aim : [])])
              }
            />
          )}
          <Tool icon="heat" label={t("Heat map")} isOn={heat} onClick={() => setHeat(!heat)} />
          <Tool icon="add" label={t("New sheet")} onClick={() => go("sheet")} />
        </div>
        {salvo && <Salvo notes={notes} />}
        <Shots shots={shots} chosen={corrected && number} culprit={culprit} onChoose={choose} />
        {advice.panel}
        <div class="tools pairs">
          <Download copy={chart} />
        </div>
      </div>
    </div>
  );
}
