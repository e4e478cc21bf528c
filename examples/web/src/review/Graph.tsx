// Who stood better after each move of a line, and the moves that cost most.

import type { Player, ReviewedAction, Tree, TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useThought } from "../thinking/useThought";
import { callName, explain, t, valueText } from "../words";

/** The least cost of a move that is listed, and how many are. */
const [SERIOUS, LISTED] = [0.08, 3];

/** By the lead that each gave away, so that a slip in a game long decided counts for little. */
function worstOf(moves: ReviewedAction[]): ReviewedAction[] {
  const costs = moves.map((move, index) => {
    const swing = (move.lead - (moves[index - 1]?.lead ?? 0)) * (move.seat === "first" ? -1 : 1);
    return { move, cost: move.played.unit === "chance" ? move.loss : swing };
  });
  return costs
    .filter(({ move, cost }) => move.loss > 0 && cost > SERIOUS)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, LISTED)
    .map(({ move }) => move);
}

/** The current line, and a match at its end. */
function lineOf(tree: Tree): { nodes: TreeNode[]; subject: string } {
  const [current, nodes] = [tree.current, movesOf(tree)];
  tree.goTo(nodes.at(-1)?.id ?? current);
  const subject = JSON.stringify(tree.toMatch());
  tree.goTo(current);
  return { nodes, subject };
}

export function movesOf(tree: Tree): TreeNode[] {
  return tree.line().filter(({ action, playable }) => action !== null && playable);
}

interface Props {
  tree: Tree;
  /** The end of the current line. */
  end: number | undefined;
  nameOf: (seat: Player) => string;
  goTo: (id: number) => void;
}

export function Graph({ tree, end, nameOf, goTo }: Props): JSX.Element | null {
  const [line, setLine] = useState<ReturnType<typeof lineOf> | undefined>(() => lineOf(tree));
  const nodes = line?.nodes ?? [];
  const { answer, failure, progress, isBusy } = useThought(
    line && nodes.length > 0 && { kind: "review", subject: line.subject },
  );
  if (end === undefined) return null;

  const moves = answer?.moves ?? [];
  const x = (index: number): number => (100 * (index + 1)) / nodes.length;
  const y = (lead: number): number => 50 - 46 * lead;
  const points = moves.map(({ index, lead }) => `L${x(index)} ${y(lead)}`).join("");
  const worst = worstOf(moves);
  const here = x(nodes.findIndex(({ id }) => id === tree.current));

  function seek(event: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    goTo(nodes[Math.round(((event.clientX - left) / width) * nodes.length) - 1]?.id ?? 0);
  }

  return (
    <section class="card graph">
      <h2>{t("Where it was lost")}</h2>
      {failure && <p class="fault">{explain(failure)}</p>}
      {isBusy && (
        <div class="row">
          <progress
            value={progress ?? 0}
            max={2 * nodes.length}
            aria-label={t("Where it was lost")}
          />
          <button onClick={() => setLine(undefined)}>{t("Stop")}</button>
        </div>
      )}
      {moves.length > 0 && (
        <div class="plot" role="img" aria-label={t("The lead after each move")} onClick={seek}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path class="area" d={`M0 50${points}V50z`} />
            <path class="axis" d={`M0 50H100${here > 0 ? `M${here} 0V100` : ""}`} />
            <path class="curve" d={`M0 50${points}`} />
          </svg>
          <bdi>▲ {nameOf("first")}</bdi>
          {moves.some(({ seat }) => seat === "second") && <bdi>▼ {nameOf("second")}</bdi>}
          {worst.map((move, rank) => (
            <b key={move.index} style={{ left: `${x(move.index)}%`, top: `${y(move.lead)}%` }}>
              {rank + 1}
            </b>
          ))}
        </div>
      )}
      {answer && worst.length === 0 && <p>{t("No serious mistake was found.")}</p>}
      <ol>
        {worst.map(({ index, seat, played, best }) => (
          <li key={index}>
            <button onClick={() => goTo(nodes[index]?.id ?? 0)}>
              <strong>{`${index + 1}. ${callName(played.move)}`}</strong>{" "}
              <span>{valueText(played)}</span>{" "}
              <small>
                <bdi>{nameOf(seat)}</bdi> ·{" "}
                {t("better: {move}, {value}", {
                  move: callName(best.move),
                  value: valueText(best),
                })}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {nodes.at(-1)?.id !== end && (
        <button onClick={() => setLine(lineOf(tree))}>{t("Analyse this line")}</button>
      )}
    </section>
  );
}
