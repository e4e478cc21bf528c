// Chooses a room's screen. The server decides all, and sends only what this viewer may see.

import { Rules, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { titleOf } from "../games";
import { refuse } from "../notice";
import { RulesText } from "../parts/RulesText";
import { SEATS } from "../parts/story";
import { clockName } from "../play/clock";
import { redirect } from "../route";
import { explain, t } from "../words";
import { Arranging } from "./Arranging";
import { Link } from "./Link";
import { NameField } from "./NameField";
import { join, seats } from "./seat";
import { SharedTable } from "./SharedTable";
import { useRoom } from "./useRoom";

function rulesIn({ game, rules }: Snapshot): Rules {
  return new Rules(game, rules);
}

function Terms({ heading, snapshot }: { heading: string; snapshot: Snapshot }): JSX.Element {
  const clock = clockName(snapshot.clock);
  return (
    <h2>
      {heading}
      <small>
        {[titleOf(rulesIn(snapshot)), ...(clock === "None" ? [] : [t(clock)])].join(" · ")}
      </small>
    </h2>
  );
}

/** The seat is taken by a press, so that merely opening the link does not use it up. */
function Joining(props: { room: string; invitation: string; snapshot: Snapshot }): JSX.Element {
  const { room, invitation, snapshot } = props;
  const [isSent, setSent] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    setSent(true);
    join(room, invitation, snapshot).catch((cause: unknown) => {
      refuse(cause);
      setSent(false);
    });
  }
  return (
    <form class="card invitation" onSubmit={submit}>
      <Terms heading={t("You are invited to play")} snapshot={snapshot} />
      <NameField />
      <button class="primary" disabled={isSent}>
        {t("Join the game")}
      </button>
      <a href={`#room/${room}`}>{t("Only watch")}</a>
      <RulesText rules={rulesIn(snapshot)} />
    </form>
  );
}

/** `invitation` is that of the link which was followed. */
export function Room(props: { room: string; invitation?: string | undefined }): JSX.Element {
  const { room, invitation } = props;
  const seat = seats.get(room);
  const line = useRoom(room, seat?.token);
  const { heard, refusal } = line;
  useLayoutEffect(() => {
    if (seat && invitation) redirect(`room/${room}`);
  }, [seat, invitation]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [heard?.snapshot.phase === "placing"]);
  if (refusal) {
    return (
      <a class="card onward" href="#new">
        {explain(refusal)}
      </a>
    );
  }
  if (!heard) return <p class="lead busy">{t("Connecting…")}</p>;

  const { snapshot } = heard;
  if (invitation && !seat) return <Joining {...{ room, invitation, snapshot }} />;
  if (seat?.invitation && heard.seats.some(({ invited }) => invited)) {
    return (
      <div class="card invitation">
        <Terms heading={t("Send this link to your friend")} snapshot={snapshot} />
        <Link to={`join/${room}/${seat.invitation}`} />
        <p class="busy" role="status">
          {t(line.isLive ? "The game begins when your friend joins." : "Connecting…")}
        </p>
      </div>
    );
  }
  const you = SEATS.find((each) => each === snapshot.viewer);
  return you && snapshot.phase === "placing" ? (
    <Arranging key={snapshot.round} {...{ room, line, heard, you }} />
  ) : (
    <SharedTable {...{ room, line, heard, you }} rules={rulesIn(snapshot)} />
  );
}
