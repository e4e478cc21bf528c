// Stepping through a game and its variations, and trying others.

import type { Player, Tree } from "grid-games";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../board/Boards";
import type { Sign } from "../board/signs";
import { infoOf, isSolo } from "../games";
import { attempt } from "../notice";
import { useAdvice } from "../parts/advice";
import { Download } from "../parts/Download";
import { seatName, SEATS, Status } from "../parts/Status";
import { Tool } from "../parts/Tool";
import { other, playing, resume } from "../play/session";
import { go } from "../route";
import { markName, t } from "../words";
import { About } from "./About";
import { Graph, movesOf } from "./Graph";
import { Moves } from "./Moves";
import { Share } from "./Share";
import { reviewing } from "./study";

function playOn(tree: Tree, turn: Player): void {
  const now = playing.game.value;
  if (now && !now.match.isOver && !confirm(t("Replace the game that you are playing?"))) return;
  const bot = { seat: other(turn), level: now?.bot?.level ?? "medium" };
  attempt(() => resume(tree.toMatch(), isSolo(tree.rules.name) ? null : bot));
}

export function Review({ game }: { game: { tree: Tree } }): JSX.Element {
  const { tree } = game;
  const [wants, setWants] = useState({ hints: false, heat: false });
  const [snapshot, node, moves] = [tree.snapshot(), tree.node(), movesOf(tree)];
  const { turn } = snapshot;

  function change(work: () => unknown): void {
    attempt(() => {
      work();
      reviewing.set({ tree });
    });
  }
  const goTo = (id: number): void => change(() => tree.goTo(id));
  const play = (action: string): void => change(() => tree.play(action));

  const next = node.children.find((id) => tree.node(id).playable);
  const steps = [
    { icon: "first", label: t("First move"), key: "Home", to: node.parent === null ? null : 0 },
    { icon: "back", label: t("Back"), key: "ArrowLeft", to: node.parent },
    { icon: "next", label: t("Forward"), key: "ArrowRight", to: next },
    { icon: "last", label: t("Last move"), key: "End", to: next && moves.at(-1)?.id },
  ] as const;
  useLayoutEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const to = steps.find(({ key }) => key === event.key)?.to;
      const isTaken =
        event.defaultPrevented ||
        event.altKey ||
        (event.target as Element).matches("input, select");
      if (isTaken || typeof to !== "number") return;
      event.preventDefault();
      goTo(to);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  const nameOf = (seat: Player): string => {
    const color = snapshot.seats[SEATS.indexOf(seat)]?.color;
    return (color && tree.info[color]) ?? seatName(seat);
  };
  const subject = useMemo(() => turn !== null && JSON.stringify(tree.toMatch()), [game]);
  const advice = useAdvice(subject, wants, play);
  const marks = node.marks.map(({ cell, mark, label }): Sign => ({
    cell,
    kind: mark,
    label: label ?? markName(mark),
    text: label ?? "",
  }));

  return (
    <div class="table">
      <Status snapshot={snapshot} nameOf={nameOf} onAct={play} />
      <Boards
        snapshot={snapshot}
        nameOf={nameOf}
        signs={(board) => [...marks, ...advice.signs(board)]}
        onChoose={turn ? play : undefined}
      />
      <div class="side">
        <section class="card steps">
          <div class="row">
            {steps.map(({ icon, label, to }) => (
              <Tool
                key={icon}
                icon={icon}
                label={label}
                isBare
                isOff={typeof to !== "number"}
                onClick={() => goTo(to ?? 0)}
              />
            ))}
            <Tool
              icon="hint"
              label={t("Hint")}
              isBare
              isOn={wants.hints}
              onClick={() => setWants({ ...wants, hints: !wants.hints })}
            />
            {infoOf(snapshot.game).hides && (
              <Tool
                icon="heat"
                label={t("Heat map")}
                isBare
                isOn={wants.heat}
                onClick={() => setWants({ ...wants, heat: !wants.heat })}
              />
            )}
          </div>
          <Moves tree={tree} goTo={goTo} />
          <p class="comment" aria-live="polite">
            {node.comment}
          </p>
        </section>
        {advice.panel}
        <About tree={tree} />
        <Graph tree={tree} end={moves.at(-1)?.id} nameOf={nameOf} goTo={goTo} />
        <div class="tools pairs">
          <Tool
            icon="play"
            label={t("Play from here")}
            isOff={!turn}
            onClick={() => turn && playOn(tree, turn)}
          />
          <Tool icon="open" label={t("Open another")} onClick={() => go("open")} />
          <Share game={game} />
          <Download tree={() => tree} />
        </div>
      </div>
    </div>
  );
}
