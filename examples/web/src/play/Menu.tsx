// Choosing a game and an opponent.

import type { GameInfo, Level, Player } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES, isSolo, titleOf } from "../games";
import { Choices } from "../parts/Choices";
import { RulesPicker } from "../parts/RulesPicker";
import { other, SEATS } from "../parts/story";
import { t } from "../words";
import { CLOCKS, clockName } from "./clock";
import { LEVELS, loneSeat, playing, start } from "./session";

const OPPONENTS = { bot: "Bot", person: "Two players", solo: "Solo" } as const;
type Opponent = keyof typeof OPPONENTS;

export function Menu(): JSX.Element {
  const session = playing.latest();
  const [wanted, setOpponent] = useState<Opponent>(() => {
    if (!session || session.bot) return "bot";
    return isSolo(session.match.rules.name) ? "solo" : "person";
  });
  const [level, setLevel] = useState<Level>(session?.bot?.level ?? "medium");
  const [seat, setSeat] = useState<Player>((session && loneSeat(session)) ?? "first");
  const [clock, setClock] = useState(() => clockName(session?.match.snapshot().clock ?? null));
  const opponentIn = (game: GameInfo): Opponent =>
    wanted === "solo" && !game.solo ? "bot" : wanted;

  const more = (game: GameInfo): JSX.Element => (
    <>
      <Choices<Opponent>
        legend={t("Opponent")}
        values={game.solo ? ["bot", "person", "solo"] : ["bot", "person"]}
        chosen={opponentIn(game)}
        show={(opponent) => t(OPPONENTS[opponent])}
        onChoose={setOpponent}
      />
      {opponentIn(game) === "bot" && (
        <>
          <Choices
            legend={t("Level")}
            values={LEVELS}
            chosen={level}
            show={t}
            onChoose={setLevel}
          />
          <Choices
            legend={t("Who begins")}
            values={SEATS}
            chosen={seat}
            show={(own) => t(own === "first" ? "You" : "Bot")}
            onChoose={setSeat}
          />
        </>
      )}
      <Choices
        legend={t("Clock")}
        values={Object.keys(CLOCKS) as (keyof typeof CLOCKS)[]}
        chosen={clock}
        show={t}
        onChoose={setClock}
      />
    </>
  );

  return (
    <>
      {session && !session.match.isOver && (
        <a class="card onward" href={`#play/${session.id}`}>
          {t("Back to your game: {title}", { title: titleOf(session.match.rules) })}
        </a>
      )}
      <RulesPicker
        games={GAMES}
        first={session?.match.rules}
        formOf={(game) => (wanted === "solo" ? game.solo : null) ?? game.name}
        more={more}
        onStart={(rules) => {
          const hasBot = wanted !== "person" && !isSolo(rules.name);
          start(rules, hasBot ? { seat: other(seat), level } : null, CLOCKS[clock]);
        }}
      />
    </>
  );
}
