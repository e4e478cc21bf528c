// Placing in a room. It is done on a match of this page's own, so that a drag waits for no answer.

import { Match, type Player, type Request, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../notice";
import { SEATS } from "../parts/story";
import { Placing } from "../play/Placing";
import { t } from "../words";
import { clockIn, Company, type InRoom } from "./Company";

function piecesIn({ boards }: Snapshot): string[] {
  return boards[0]?.pieces.map(({ name }) => name) ?? [];
}

/** What the server has of the sheet, with the rest filled in. */
function draftOf(snapshot: Snapshot, seat: Player): Match {
  const draft = new Match(snapshot.game, { rules: snapshot.rules });
  draft.request(seat, { type: "sheet", pieces: piecesIn(snapshot) });
  attempt(() => draft.request(seat, { type: "fill" }));
  return draft;
}

export function Arranging(props: InRoom & { you: Player }): JSX.Element {
  const { line, heard, you } = props;
  const [draft, setDraft] = useState(() => draftOf(heard.snapshot, you));
  const stored = piecesIn(heard.snapshot).join();
  // Another window of the same player may have changed it.
  useEffect(() => {
    if (stored && !line.isBusy) setDraft(draftOf(heard.snapshot, you));
  }, [stored]);

  function ask(requests: Request[]): void {
    attempt(() => {
      const next = draft.clone();
      for (const request of requests) next.request(you, request);
      setDraft(next);
      const type = next.waitsFor(you) ? "sheet" : "layout";
      line.ask({ type, pieces: piecesIn(next.snapshot(you)) });
    });
  }

  const isReady = heard.snapshot.seats[SEATS.indexOf(you)]?.ready;
  return (
    <Placing
      match={draft}
      seat={you}
      title={
        <>
          {t("Arrange your sheet")} {clockIn(heard, you)}
        </>
      }
      waiting={isReady ? t("Your opponent is arranging a sheet.") : undefined}
      onAsk={ask}
      below={<Company {...props} />}
    />
  );
}
