// What the file says of the game, and its other games.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { titleOf } from "../games";
import type { GameFile } from "../library/database";
import { loadFile } from "../library/entries";
import { refuse } from "../notice";
import type { Listed } from "../thinking/reading";
import { explain, language, remarkText, statedText, t } from "../words";
import { openFrom } from "./opening";
import type { Study } from "./study";

/** The most games that are listed at once. A search finds the others. */
const LISTED = 200;

function describe(game: Listed): string {
  if ("refusal" in game) return `⚠ ${explain(game.refusal)}`;
  const { players, occasion, moves, opening } = game;
  const length = t("moves: {count}", { count: moves });
  return [players || opening.join(" "), occasion, length].filter(Boolean).join(" · ");
}

function Others({ file, index }: { file: GameFile; index: number }): JSX.Element {
  const [sought, seek] = useState("");
  const rows = useMemo(
    () => file.games.map((game, index) => ({ index, text: `${index + 1}. ${describe(game)}` })),
    [file, language.value],
  );
  const listed = useMemo(() => {
    const needle = sought.trim().toLowerCase();
    const start = Math.max(0, Math.min(index - LISTED / 2, rows.length - LISTED));
    const found = needle
      ? rows.filter((row) => row.index === index || row.text.toLowerCase().includes(needle))
      : rows.slice(start);
    return found.slice(0, LISTED);
  }, [rows, sought, index]);
  const unread = useMemo(() => file.games.filter((game) => "refusal" in game).length, [file]);
  return (
    <>
      <label class="option">
        {t("Games in the file: {count}", { count: rows.length })}
        <select
          value={index}
          onChange={(change) => openFrom(file, Number(change.currentTarget.value))}
        >
          {listed.map(({ index, text }) => (
            <option key={index} value={index}>
              {text}
            </option>
          ))}
        </select>
      </label>
      {rows.length > LISTED && (
        <label class="option">
          {t("List the games with a name or a number")}
          <input
            type="search"
            value={sought}
            onInput={(event) => seek(event.currentTarget.value)}
          />
        </label>
      )}
      {unread > 0 && (
        <p class="fault">{t("Games that cannot be read: {count}", { count: unread })}</p>
      )}
    </>
  );
}

/** The file of several games that a study is from. */
export function useFile({ from }: Study): GameFile | undefined {
  const [file, setFile] = useState<GameFile>();
  useEffect(() => {
    if (from) loadFile(from.file).then(setFile, refuse);
  }, [from?.file]);
  return file?.id === from?.file ? file : undefined;
}

export function About({ study, file }: { study: Study; file: GameFile | undefined }): JSX.Element {
  const { tree, from, remarks = [] } = study;
  const { info } = tree;
  const facts = [info.event, info.date, statedText(info, tree.snapshot().look)]
    .filter(Boolean)
    .join(" · ");
  return (
    <section class="card about">
      <h2>{titleOf(tree.rules)}</h2>
      {facts && <p>{facts}</p>}
      {remarks.map((remark, index) => (
        <p key={index} class="remark">
          {remarkText(remark)}
        </p>
      ))}
      {file && from && <Others file={file} index={from.index} />}
    </section>
  );
}
