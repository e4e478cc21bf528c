// The line to a room, which mends itself.

import type { RefusalData, Request } from "grid-games";
import { WebSocket } from "partysocket";
import { useEffect, useRef, useState } from "preact/hooks";
import { coded } from "../coded";
import { refuse, tell } from "../notice";
import { call, type State } from "./server";

/** Milliseconds of silence after which the line is tried, and after as many more, given up. */
const QUIET = 10_000;

export interface Line {
  /** The latest state, and when it came. */
  heard: (State & { at: number }) | undefined;
  isLive: boolean;
  /** Why the room cannot be had. */
  refusal: RefusalData | undefined;
  /** Whether a request awaits its answer. */
  isBusy: boolean;
  ask: (request: Request) => void;
}

/** Follows a room, as a spectator if there is no token. */
export function useRoom(room: string, token?: string): Line {
  const [heard, hear] = useState<Line["heard"]>();
  const [isLive, setLive] = useState(false);
  const [refusal, setRefusal] = useState<RefusalData>();
  const [pending, setPending] = useState(0);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    const address = new URL(`api/rooms/${room}/live`, location.href).href.replace(/^http/, "ws");
    const protocols = ["grid-games", ...(token ? [`bearer.${token}`] : [])];
    const delays = { minReconnectionDelay: 500, maxReconnectionDelay: 4000 };
    const socket = new WebSocket(address, protocols, { ...delays, maxEnqueuedMessages: 0 });
    let silences = 0;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      silences = 0;
      hear({ ...(JSON.parse(data) as State), at: performance.now() });
      setLive(true);
      setRefusal(undefined);
    };
    socket.onclose = () => setLive(false);
    // A socket is not told why it was refused, but a call is.
    socket.onerror = () => {
      call(`/${room}`, { token, tries: 1 }).catch((cause: unknown) => {
        if (!["unavailable", "too-many"].includes(coded(cause).code)) setRefusal(coded(cause));
      });
    };
    const probe = setInterval(() => {
      silences += 1;
      if (silences === 2) socket.send("");
      if (silences > 2 && socket.readyState === socket.OPEN) wake();
    }, QUIET);
    function wake(): void {
      silences = 0;
      if (!document.hidden) socket.reconnect();
    }
    const wakings = ["online", "visibilitychange"];
    for (const event of wakings) addEventListener(event, wake);
    return () => {
      for (const event of wakings) removeEventListener(event, wake);
      clearInterval(probe);
      socket.close();
    };
  }, [room, token]);

  function ask(body: Request): void {
    tell(undefined);
    setPending((count) => count + 1);
    queue.current = queue.current
      .then(() => call(`/${room}/requests`, { token, body }))
      .catch(refuse)
      .then(() => setPending((count) => count - 1));
  }

  return { heard, isLive, refusal, isBusy: pending > 0, ask };
}
