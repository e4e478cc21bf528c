import type { RefusalData } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useThought } from "../thinking/useThought";
import { explain, t } from "../words";
import { change, type Session } from "./session";

/** Milliseconds in which the last move is seen to land. */
const BEAT = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 550;

export interface Thinker {
  isStopped: boolean;
  /** The button that stops it or lets it go on, and why it failed. */
  panel: JSX.Element | false;
}

/** Lets the bot arrange its sheet and take its turns. */
export function useBot(session: Session): Thinker {
  const { match, bot } = session;
  const moves = match.snapshot().events.length;
  const [stopped, stop] = useState<{ at: number; failure?: RefusalData }>();
  const isDue = bot !== null && match.waitsFor(bot.seat);
  const isStopped = isDue && stopped?.at === moves;
  const { answer, failure } = useThought(
    isDue && !isStopped && { kind: "bot", subject: JSON.stringify(match), ...bot },
    match.turn ? BEAT : 0,
  );
  useEffect(() => {
    if (failure) stop({ at: moves, failure });
    if (answer && bot) change(session, (next) => next.request(bot.seat, answer));
  }, [answer, failure]);
  useEffect(() => stop(undefined), [moves]);

  const panel = isDue && (isStopped || match.turn !== null) && (
    <>
      <button
        class={isStopped ? "primary" : "busy"}
        data-about={isStopped}
        onClick={() => stop(isStopped ? undefined : { at: moves })}
      >
        {t(isStopped ? "Go on" : "Stop")}
      </button>
      {isStopped && stopped.failure && (
        <p class="fault" role="alert">
          {explain(stopped.failure)}
        </p>
      )}
    </>
  );
  return { isStopped, panel };
}
