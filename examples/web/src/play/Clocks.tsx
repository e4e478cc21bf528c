import { signal } from "@preact/signals";
import type { Player, Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { SEATS } from "../parts/story";
import { shownSince, spentOn } from "./clock";
import { change, type Session } from "./session";

/** In milliseconds: how often a clock is redrawn, and the time at which it warns. */
const [REDRAW, LOW] = [200, 10_000];

const isInView = signal(!document.hidden);
addEventListener("visibilitychange", () => (isInView.value = !document.hidden));

/** `spent` gives the milliseconds since `left` was true. */
export function Clock(props: { left: number; runs: boolean; spent: () => number }): JSX.Element {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = props.runs ? setInterval(redraw, REDRAW) : undefined;
    return () => clearInterval(timer);
  }, [props.runs]);
  const left = Math.max(0, props.left - (props.runs ? props.spent() : 0));
  const seconds = Math.ceil(left / 1000);
  return (
    <time role="timer" class={left < LOW ? "low" : ""}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </time>
  );
}

/** Runs a game's clocks while it is in view, and gives their faces. */
export function useClocks(
  session: Session,
  { seats }: Snapshot,
  isPaused: boolean,
): (seat: Player) => JSX.Element | false {
  const { match } = session;
  const running = isInView.value && !isPaused ? seats.find((seat) => seat.clock_runs) : undefined;
  useLayoutEffect(() => {
    if (typeof running?.time_left !== "number") return;
    shownSince.set(match, performance.now());
    const flag = setTimeout(() => change(session), running.time_left);
    function stop(): void {
      change(session);
      shownSince.delete(match);
    }
    addEventListener("pagehide", stop);
    return () => {
      clearTimeout(flag);
      removeEventListener("pagehide", stop);
      stop();
    };
  }, [match, Boolean(running)]);
  return (player) => {
    const seat = seats[SEATS.indexOf(player)];
    const left = seat?.time_left;
    return (
      typeof left === "number" && (
        <Clock left={left} runs={seat === running} spent={() => spentOn(match)} />
      )
    );
  };
}
