// What the file says of the game, and its other games.

import { Tree } from "grid-games";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { coded } from "../coded";
import { titleOf } from "../games";
import { attempt } from "../notice";
import { explain, language, remarkText, t } from "../words";
import { reviewing, shelf } from "./study";

function show(index: number): void {
  const tree = shelf.value[index];
  attempt(() => {
    if (tree instanceof Tree) reviewing.set({ tree });
    else if (tree) throw tree;
  });
}

export function About({ tree }: { tree: Tree }): JSX.Element {
  const { event, date, result } = tree.info;
  const games = shelf.value;
  const options = useMemo(
    () =>
      games.map((game, index) => (
        <option key={index} value={index}>
          {`${index + 1}. `}
          {game instanceof Tree
            ? [game.info.black, game.info.white].filter(Boolean).join(" – ")
            : `⚠ ${explain(coded(game))}`}
        </option>
      )),
    [games, language.value],
  );
  const unread = games.filter((game) => !(game instanceof Tree)).length;
  return (
    <section class="card about">
      <h2>{titleOf(tree.rules)}</h2>
      {(event ?? date ?? result) && <p>{[event, date, result].filter(Boolean).join(" · ")}</p>}
      {tree.remarks.map((remark, index) => (
        <p key={index} class="remark">
          {remarkText(remark)}
        </p>
      ))}
      {games.length > 1 && (
        <label class="option">
          {t("Games in the file: {count}", { count: games.length })}
          <select
            value={games.indexOf(tree)}
            onChange={(change) => show(Number(change.currentTarget.value))}
          >
            {options}
          </select>
        </label>
      )}
      {unread > 0 && (
        <p class="fault">{t("Games that cannot be read: {count}", { count: unread })}</p>
      )}
    </section>
  );
}
