// Chooses the screen, and whose secrets may be on it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { seatName, SEATS } from "../parts/story";
import { t } from "../words";
import { HandOver } from "./HandOver";
import { Placing } from "./Placing";
import { change, loneSeat, type Session } from "./session";
import { Table } from "./Table";
import { useBot } from "./useBot";

export function Play({ session }: { session: Session }): JSX.Element {
  const { match } = session;
  const thinker = useBot(session);
  const [lone, due] = [loneSeat(session), SEATS.find((seat) => match.waitsFor(seat))];
  // The screen is taken for one turn, since another window may play the turns between. That is not
  // stored, so a reload shows nobody's sheet.
  const [taken, take] = useState<string>();
  const seen = match.snapshot();
  const turn = [due, seen.phase, seen.events.findLastIndex(({ seat }) => seat !== due)].join();
  const isPassing = !lone && due && turn !== taken && match.rules.hides;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A write that loses to another window's brings an earlier turn back, to whoever is there now.
    if (isPassing) take(undefined);
  }, [isPassing, seen.phase === "placing"]);
  if (isPassing) {
    return <HandOver snapshot={seen} to={due} onTake={() => take(turn)} />;
  }
  const seat = lone ?? due;
  const snapshot = match.snapshot(seat);
  if (seat && snapshot.phase === "placing") {
    return (
      <Placing
        match={match}
        seat={seat}
        title={
          session.bot
            ? t("Arrange your sheet")
            : t("{name}: arrange your sheet", { name: seatName(seat) })
        }
        waiting={match.waitsFor(seat) ? undefined : t("The bot is arranging its sheet.")}
        onAsk={(requests) =>
          change(session, (next) => requests.map((each) => next.request(seat, each)))
        }
        above={thinker.panel}
      />
    );
  }
  return <Table session={session} snapshot={snapshot} thinker={thinker} />;
}
