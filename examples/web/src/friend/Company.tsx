// The people in a room, and their clocks.

import type { Player } from "grid-games";
import type { JSX } from "preact";
import { SEATS, type Names } from "../parts/story";
import { Clock } from "../play/Clocks";
import { names } from "../play/session";
import { t } from "../words";
import { Link } from "./Link";
import type { State } from "./server";
import type { Line } from "./useRoom";

export interface InRoom {
  room: string;
  line: Line;
  heard: NonNullable<Line["heard"]>;
  you: Player | undefined;
}

export function namesIn({ snapshot, seats }: State, you: Player | undefined): Names {
  return (seat) => {
    const index = SEATS.indexOf(seat);
    const level = seats[index]?.bot;
    return snapshot.seats[index]?.name ?? names(you, level && { seat, level })(seat);
  };
}

export function clockIn({ snapshot, at }: InRoom["heard"], seat: Player): JSX.Element | false {
  const { time_left: left, clock_runs: runs = false } = snapshot.seats[SEATS.indexOf(seat)] ?? {};
  const spent = (): number => performance.now() - at;
  return typeof left === "number" && <Clock {...{ left, runs, spent }} />;
}

export function Company({ room, line, heard, you }: InRoom): JSX.Element {
  const nameOf = namesIn(heard, you);
  return (
    <>
      <ul class="company" aria-live="polite">
        {line.isLive ? (
          SEATS.map((seat, index) => {
            const isHere = heard.seats[index]?.connected;
            return (
              <li key={seat} class={isHere ? "here" : "away"}>
                <bdi>{nameOf(seat)}</bdi>: {t(isHere ? "connected" : "away")}
              </li>
            );
          })
        ) : (
          <li class="busy fault">{t("Connecting…")}</li>
        )}
      </ul>
      <details class="card">
        <summary>
          {t("Link for spectators ({count} watching)", { count: heard.spectators })}
        </summary>
        <Link to={`room/${room}`} />
      </details>
    </>
  );
}
