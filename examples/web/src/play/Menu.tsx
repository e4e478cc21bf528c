// Choosing a game and an opponent.

import type { GameInfo, Level, Player } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../friend/NameField";
import { openRoom } from "../friend/seat";
import { hosted } from "../friend/server";
import { GAMES, infoOf, isSolo, titleOf } from "../games";
import { refuse } from "../notice";
import { Choices } from "../parts/Choices";
import { RulesPicker } from "../parts/RulesPicker";
import { other, SEATS } from "../parts/story";
import { t } from "../words";
import { CLOCKS, clockName } from "./clock";
import { drawOpening, OpeningChoice, type Opening } from "./Opening";
import { LEVELS, loneSeat, playing, start } from "./session";

const OPPONENTS = {
  bot: "Bot",
  person: "Two players",
  friend: "Play a friend",
  solo: "Solo",
} as const;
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
  const [opening, setOpening] = useState<Opening>({ kind: "Usual" });
  const opponentsIn = ({ name, solo }: GameInfo): Opponent[] => [
    "bot",
    "person",
    ...(hosted.value.includes(name) ? ["friend" as const] : []),
    ...(solo ? ["solo" as const] : []),
  ];
  const opponentIn = (game: GameInfo): Opponent =>
    opponentsIn(game).includes(wanted) ? wanted : "bot";

  const more = (game: GameInfo): JSX.Element => (
    <>
      <Choices<Opponent>
        legend={t("Opponent")}
        values={opponentsIn(game)}
        chosen={opponentIn(game)}
        show={(opponent) => t(OPPONENTS[opponent])}
        onChoose={setOpponent}
      />
      {opponentIn(game) === "bot" && (
        <Choices legend={t("Level")} values={LEVELS} chosen={level} show={t} onChoose={setLevel} />
      )}
      {opponentIn(game) === "friend" && <NameField />}
      {["bot", "friend"].includes(opponentIn(game)) && (
        <Choices
          legend={t("Who begins")}
          values={SEATS}
          chosen={seat}
          show={(own) =>
            t(own === "first" ? "You" : opponentIn(game) === "bot" ? "Bot" : "Your friend")
          }
          onChoose={setSeat}
        />
      )}
      {!game.hides && opponentIn(game) !== "friend" && (
        <OpeningChoice opening={opening} onChoose={setOpening} />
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
          const opponent = opponentIn(infoOf(rules.name));
          const bot = opponent === "bot" ? { seat: other(seat), level } : null;
          if (opponent === "friend") openRoom(rules, CLOCKS[clock], seat).catch(refuse);
          else if (rules.hides || opening.kind === "Usual") start(rules, bot, CLOCKS[clock]);
          else
            drawOpening(opening, rules)
              .then((moves) => start(rules, bot, CLOCKS[clock], moves))
              .catch(refuse);
        }}
      />
    </>
  );
}
