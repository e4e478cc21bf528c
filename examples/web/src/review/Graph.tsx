// Who stood better after each move of a line, and the moves that cost most.

import { Tree, type Review, type ReviewedAction, type TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../notice";
import { download } from "../parts/Download";
import type { Names } from "../parts/story";
import { useThought } from "../thinking/useThought";
import { callName, explain, t, valueText } from "../words";
import { Plot } from "./Plot";
import { at } from "./study";

/** The most mistakes that are listed. */
const LISTED = 3;

/** By the lead that each gave away, so that a slip in a game long decided counts for little. */
function worstOf(moves: ReviewedAction[]): ReviewedAction[] {
  const cost = ({ played, loss, lead, best_lead }: ReviewedAction): number =>
    played.unit === "chance" ? loss : Math.abs(best_lead - lead);
  return moves
    .filter((move) => move.mistake)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, LISTED);
}

/** A copy of the tree with the review of the line to a node, as SGF. */
function save(tree: Tree, end: number, review: Review): void {
  const copy = Tree.load(JSON.stringify(tree));
  copy.goTo(end);
  copy.annotate(review);
  download(`${tree.rules.name}-review.sgf`, copy.write("sgf"));
}

interface Props {
  tree: Tree;
  /** The line that is shown. */
  line: TreeNode[];
  nameOf: Names;
  goTo: (id: number) => void;
  /** Is given the node of a mistake. */
  onMistake: (node: TreeNode, move: ReviewedAction) => void;
}

export function Graph({ tree, line, nameOf, goTo, onMistake }: Props): JSX.Element | null {
  const shown = line.filter(({ action, playable }) => action !== null && playable);
  const end = shown.at(-1)?.id;
  const take = (): { nodes: TreeNode[]; subject: string } => ({
    nodes: shown,
    subject: at(tree, end ?? 0, () => JSON.stringify(tree.toMatch())),
  });
  const [judged, setJudged] = useState<ReturnType<typeof take> | undefined>(take);
  const nodes = judged?.nodes ?? [];
  const { answer, failure, progress, isBusy } = useThought(
    judged && nodes.length > 0 && { kind: "review", subject: judged.subject },
  );
  if (end === undefined) return null;

  const moves = answer?.moves ?? [];
  const worst = worstOf(moves);
  function show(move: ReviewedAction): void {
    const node = nodes[move.index];
    if (node) onMistake(node, move);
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
          <button onClick={() => setJudged(undefined)}>{t("Stop")}</button>
        </div>
      )}
      {moves.length > 0 && (
        <Plot
          {...{ moves, worst, nameOf }}
          length={nodes.length}
          here={nodes.findIndex(({ id }) => id === tree.current) + 1}
          onSeek={(count) => goTo(nodes[count - 1]?.id ?? 0)}
          onMistake={show}
        />
      )}
      {answer && worst.length === 0 && <p>{t("No serious mistake was found.")}</p>}
      <ol>
        {worst.map((move) => (
          <li key={move.index}>
            <button onClick={() => show(move)}>
              <strong>{`${move.index + 1}. ${callName(move.played.move)}`}</strong>{" "}
              <span>{valueText(move.played)}</span>{" "}
              <small>
                <bdi>{nameOf(move.seat)}</bdi> ·{" "}
                {t("better: {move}, {value}", {
                  move: callName(move.best.move),
                  value: valueText(move.best),
                })}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {answer && nodes.at(-1)?.id === end && tree.formats.includes("sgf") && (
        <button onClick={() => attempt(() => save(tree, end, answer))}>
          {t("Save the review")}
        </button>
      )}
      {nodes.at(-1)?.id !== end && (
        <button onClick={() => setJudged(take())}>{t("Analyse this line")}</button>
      )}
    </section>
  );
}
