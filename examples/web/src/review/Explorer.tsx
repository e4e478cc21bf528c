// What the file's games played from the position on the board.

import type { BookMove, Explored, Match } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameFile } from "../library/database";
import { answerTo } from "../thinking/think";
import { callName, percent, t } from "../words";
import { openFrom } from "./opening";

/** One question at a time, so that one worker makes the book and keeps it. */
let queue: Promise<unknown> = Promise.resolve();

function useExplored({ id, parts, as }: GameFile, subject: string): Explored | undefined {
  const [found, setFound] = useState<[string, Explored]>();
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (!isWanted) return;
      const answer = await answerTo({ kind: "explore", file: { id, parts, as }, subject });
      setFound([subject, answer]);
    };
    // A file that mixes kinds of game has no book, and so no panel.
    queue = queue.then(ask).catch(() => undefined);
    return () => void (isWanted = false);
  }, [id, subject]);
  return found?.[0] === subject ? found[1] : found && { ...found[1], moves: [] };
}

function score({ wins, draws, losses }: BookMove): string {
  const ended = wins + draws + losses;
  return ended ? percent((wins + draws / 2) / ended) : "";
}

interface Props {
  file: GameFile;
  match: Match;
  onPlay: (action: string) => void;
}

export function Explorer({ file, match, onPlay }: Props): JSX.Element | null {
  const found = useExplored(file, JSON.stringify(match));
  if (!found) return null;
  return (
    <section class="card explorer">
      <h2>{t("Played in this file")}</h2>
      <div>
        <table>
          <thead>
            <tr>
              <td />
              <th>{t("Games")}</th>
              <th title={t("Wins, draws and losses of the side to move")}>+ = −</th>
              <th>{t("Examples")}</th>
            </tr>
          </thead>
          <tbody>
            {found.moves.map((one) => (
              <tr key={one.move}>
                <th>
                  <button class="move" onClick={() => onPlay(one.move)}>
                    {callName(one.move)}
                  </button>
                  {one.opening !== found.opening && <small>{one.opening}</small>}
                </th>
                <td>{one.games}</td>
                <td>
                  {score(one)}
                  <small>{[one.wins, one.draws, one.losses].join("/")}</small>
                </td>
                <td>
                  {one.examples.map(({ index, black, white }) => (
                    <button
                      key={index}
                      class="move"
                      title={[black, white].filter(Boolean).join(" – ")}
                      onClick={() => openFrom(file, index)}
                    >
                      {index + 1}
                    </button>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.opening && <p>{found.opening}</p>}
    </section>
  );
}
