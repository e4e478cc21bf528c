// The buttons for a shot's answer, and then for the piece that it showed.

import type { Chart } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callName, pieceName, t } from "../words";

interface Props {
  chart: Chart;
  /** The shot, unless the buttons only hold their places until there is one. */
  cell: string | undefined;
  answers: string[];
  /** Tells one question from the next. */
  about: string;
  onAnswer: (answer: string) => void;
}

export function Answers({ chart, cell, answers, about, onAnswer }: Props): JSX.Element {
  const [begun, setBegun] = useState<{ about: string; cell: string; answer: string }>();
  const open = begun?.about === about && begun.cell === cell ? begun : undefined;

  function give(answer: string, piece?: string): void {
    setBegun(undefined);
    onAnswer(piece ? `${answer}:${piece}` : answer);
  }

  function choose(answer: string): void {
    if (!cell) return;
    const pieces = chart.pieces(cell, answer);
    if (pieces.length > 1) setBegun({ about, cell, answer });
    else give(answer, pieces[0]?.name);
  }

  if (open) {
    return (
      <div key="pieces" class="answers" role="group" aria-label={t("Which was shown?")}>
        <small>{t("Which was shown?")}</small>
        {chart.pieces(open.cell, open.answer).map(({ name }) => (
          <button key={name} class="primary" onClick={() => give(open.answer, name)}>
            {pieceName(name)}
          </button>
        ))}
        <button onClick={() => setBegun(undefined)}>{t("Cancel")}</button>
      </div>
    );
  }
  return (
    <div class="answers" role="group" aria-label={t("The answer")}>
      {answers.map((answer) => (
        <button
          key={answer}
          class="primary"
          data-about={about}
          aria-disabled={!cell}
          onClick={() => choose(answer)}
        >
          {callName(answer)}
        </button>
      ))}
    </div>
  );
}
