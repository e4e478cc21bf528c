// The one message that the page shows over everything else.

import { signal } from "@preact/signals";
import { coded } from "./coded";
import { explain } from "./words";

/** A function, so that the message follows a change of language. */
export const notice = signal<() => string>();

export function tell(message: (() => string) | undefined): void {
  notice.value = message;
}

export function refuse(cause: unknown): void {
  tell(() => explain(coded(cause)));
}

/** Does something that may be refused, and shows the reason if it is. */
export function attempt(work: () => void): boolean {
  tell(undefined);
  try {
    work();
    return true;
  } catch (cause) {
    refuse(cause);
    return false;
  }
}
