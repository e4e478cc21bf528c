// Chooses the screen, and whose secrets may be on it.

import type { Player } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InColors } from "../board/colors";
import { infoOf } from "../games";
import { SEATS } from "../parts/Status";
import { HandOver } from "./HandOver";
import { Placing } from "./Placing";
import { loneSeat, type Session } from "./session";
import { Table } from "./Table";

export function Play({ session }: { session: Session }): JSX.Element {
  const { match } = session;
  // It is not stored, so a reload shows nobody's sheet.
  const [holder, setHolder] = useState<Player>();
  const due = SEATS.find((seat) => match.waitsFor(seat));
  const lone = loneSeat(session);
  if (!lone && due && due !== holder && infoOf(match.rules.name).hides) {
    return <HandOver snapshot={match.snapshot()} to={due} onTake={() => setHolder(due)} />;
  }
  const seat = lone ?? due;
  const snapshot = match.snapshot(seat);
  if (seat && snapshot.phase === "placing") {
    return <Placing session={session} seat={seat} snapshot={snapshot} />;
  }
  return (
    <InColors preset={match.rules.presetName}>
      <Table session={session} snapshot={snapshot} />
    </InColors>
  );
}
