// Stepping through a game and its variations, and trying others.

import type { Board, Match, Player, ReviewedAction, TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import { mistakeSigns, type Sign } from "../board/signs";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { Download, stillSecret } from "../parts/Download";
import { Calls, Status } from "../parts/Status";
import { other } from "../parts/story";
import { Tool } from "../parts/Tool";
import { playing, resume } from "../play/session";
import { go } from "../route";
import { markName, t } from "../words";
import { About, useFile } from "./About";
import { Editing } from "./Editing";
import { Explorer } from "./Explorer";
import { Graph } from "./Graph";
import { Moves } from "./Moves";
import { Share } from "./Share";
import { Steps } from "./Steps";
import { lineOf, namesOf, playableAt, reviewing, type Study } from "./study";

/** The person keeps the seat that they had, or else takes the one to move. */
function playOn({ you, bot }: Study, match: Match, turn: Player): void {
  const level = (bot ?? playing.latest()?.bot)?.level ?? "medium";
  resume(match.clone(), match.rules.isSolo ? null : { seat: other(you ?? turn), level });
}

export function Review({ study }: { study: Study }): JSX.Element {
  const { tree, you } = study;
  const [wants, setWants] = useState({ hints: false, heat: false });
  const [mistake, setMistake] = useState<{ before: number | null; move: ReviewedAction }>();
  const { line, match, isSecret } = useMemo(
    () => ({ line: lineOf(study), match: playableAt(tree), isSecret: Boolean(stillSecret(tree)) }),
    [study],
  );
  const file = useFile(study);
  const { turn } = match;
  const [seen, node] = [tree.snapshot(), tree.node()];
  // Where a player gave up, the result is shown and the game can still be played on.
  const snapshot = seen.result && turn ? { ...seen, turn, legal: match.legalActions() } : seen;
  const nameOf = namesOf(study, seen);
  const boards = useRef<HTMLDivElement>(null);

  function change(work: () => unknown): void {
    attempt(() => {
      work();
      reviewing.set({ ...study, end: lineOf(study).at(-1)?.id ?? 0 });
    });
  }
  const goTo = (id: number): void => change(() => tree.goTo(id));
  // A trial shot at a layout that is still secret would tell what is there.
  const play = (action: string): unknown => isSecret || change(() => tree.play(action));

  function showMistake({ id, parent }: TreeNode, move: ReviewedAction): void {
    setMistake({ before: parent, move });
    attempt(() => {
      tree.goTo(id);
      const end = lineOf(study).at(-1)?.id ?? id;
      tree.goTo(parent ?? 0);
      reviewing.set({ ...study, end });
    });
    boards.current?.querySelector(".in-play .board")?.scrollIntoView({ block: "nearest" });
  }

  const advice = useAdvice(turn !== null && JSON.stringify(match), wants, play);
  const signs = (board: Board): Sign[] => [
    ...node.marks.map(({ cell, mark, label }) => ({
      cell,
      kind: mark,
      label: label ?? markName(mark),
      text: label ?? "",
    })),
    ...advice.signs(board),
    ...(mistake?.before === node.id ? mistakeSigns(board, mistake.move) : []),
  ];

  return (
    <div class="table" ref={boards}>
      <Status snapshot={seen} nameOf={nameOf} you={seen.result ? you : undefined} />
      <Boards
        snapshot={snapshot}
        nameOf={nameOf}
        signs={signs}
        onChoose={turn && !isSecret ? play : undefined}
      />
      <div class="side">
        <section class="card steps">
          <div class="row">
            <Steps line={line} current={node.id} goTo={goTo} />
            <Tool
              icon="hint"
              label={t("Hint")}
              isBare
              isOn={wants.hints}
              onClick={() => setWants({ ...wants, hints: !wants.hints })}
            />
            {match.rules.hides && (
              <Tool
                icon="heat"
                label={t("Heat map")}
                isBare
                isOn={wants.heat}
                onClick={() => setWants({ ...wants, heat: !wants.heat })}
              />
            )}
          </div>
          <Calls snapshot={snapshot} onAct={play} />
          <Moves tree={tree} line={line} goTo={goTo} />
          <Editing tree={tree} line={line} change={change} />
        </section>
        {advice.panel}
        {file && !match.rules.hides && <Explorer file={file} match={match} onPlay={play} />}
        <About study={study} file={file} />
        <Graph {...{ tree, line, nameOf, goTo }} onMistake={showMistake} />
        <div class="tools pairs">
          <Tool
            icon="play"
            label={t("Play from here")}
            isOff={!turn}
            onClick={() => turn && playOn(study, match, turn)}
          />
          <Tool icon="open" label={t("Open another")} onClick={() => go("open")} />
          <Download copy={tree} beside={<Share game={study} isOff={isSecret} />} />
        </div>
      </div>
    </div>
  );
}
