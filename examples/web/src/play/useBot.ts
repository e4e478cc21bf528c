import type { RefusalData } from "grid-games";
import { useEffect, useState } from "preact/hooks";
import { useThought } from "../thinking/useThought";

import { change, type Session } from "./session";

/** Milliseconds in which the last move is seen to land. */
const BEAT = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 550;

interface BotState {
  isDue: boolean;
  isThinking: boolean;
  failure: RefusalData | undefined;
  /** Stops it, or lets it go on. */
  toggle: () => void;
}

/** Lets the bot take its turns. */
export function useBot(session: Session): BotState {
  const { match, bot } = session;
  const [stopped, stop] = useState<{ at: Session["match"]; failure?: RefusalData }>();
  const isDue = bot !== null && match.waitsFor(bot.seat);
  const isThinking = isDue && stopped?.at !== match;
  const { answer, failure } = useThought(
    isThinking && { kind: "bot", subject: JSON.stringify(match), ...bot },
    BEAT,
  );
  useEffect(() => {
    if (failure) stop({ at: match, failure });
    if (answer && bot) change(session, (next) => next.request(bot.seat, answer));
  }, [answer, failure]);
  return {
    isDue,
    isThinking,
    failure: isDue && !isThinking ? stopped?.failure : undefined,
    toggle: () => stop(isThinking ? { at: match } : undefined),
  };
}
