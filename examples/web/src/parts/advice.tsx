// Hints and the heat map.

import type { Board, Hints } from "grid-games";
import type { JSX } from "preact";
import { heatSigns, hintSigns, type Sign } from "../board/signs";
import type { Subject } from "../thinking/jobs";
import { useThought } from "../thinking/useThought";
import { callName, explain, t, valueText } from "../words";

/** Milliseconds before work starts, so that stepping through a game starts none. */
const SETTLE = 120;
/** The moves of an expected line that are shown. */
const LINE = 6;

interface Advice {
  hints: Hints | undefined;
  signs: (board: Board) => Sign[];
  panel: JSX.Element;
}

export function useAdvice(
  subject: Subject | false,
  wants: { hints: boolean; heat: boolean; salvo?: number | undefined },
  onChoose: (move: string) => void,
): Advice {
  const hints = useThought(
    subject && wants.hints ? { kind: "hint", subject, salvo: wants.salvo } : false,
    SETTLE,
  );
  const heat = useThought(subject && wants.heat ? { kind: "heat", subject } : false, SETTLE);
  const failure = hints.failure ?? heat.failure;
  const panel = (
    <div class="advice" aria-live="polite">
      {failure && <p class="fault">{explain(failure)}</p>}
      {hints.isBusy && <p class="busy">{t("Looking for the best moves…")}</p>}
      {hints.answer && (
        <ol aria-label={t("Best moves")}>
          {hints.answer.moves.map((hint) => (
            <li key={hint.move}>
              <button onClick={() => onChoose(hint.move)}>
                <strong>{callName(hint.move)}</strong> <span>{valueText(hint)}</span>{" "}
                <small>{hint.line.slice(1, LINE).map(callName).join(" ")}</small>
              </button>
            </li>
          ))}
        </ol>
      )}
      {hints.answer?.moves[0]?.unit === "chance" && (
        <small>
          {t(
            "The best shot is not always the likeliest: it may tell more, or leave a cell that a sinking will show for free.",
          )}
        </small>
      )}
      {heat.answer?.rough && (
        <small>{t("The colours only rank the cells: the chances are not known.")}</small>
      )}
      {heat.answer && !heat.answer.rough && (
        <small>
          {t(
            heat.answer.of_heads
              ? "Each number is the chance of a head, in percent."
              : "Each number is the chance of a hit, in percent.",
          )}{" "}
          {!heat.answer.exact && t("They are estimates.")}
        </small>
      )}
    </div>
  );
  const signs = (board: Board): Sign[] => [
    ...heatSigns(board, heat.answer),
    ...hintSigns(board, hints.answer),
  ];
  return { hints: hints.answer, signs, panel };
}
