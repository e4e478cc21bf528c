// Which part of the page is shown. It is the address's fragment, so Back and reloading work.

import { signal } from "@preact/signals";
import { tell } from "./notice";

export const route = signal(location.hash.slice(1));

addEventListener("hashchange", () => {
  const to = location.hash.slice(1);
  // A message belongs to the screen that the person has left.
  if (to !== route.value) tell(undefined);
  route.value = to;
});

export function go(to: string): void {
  location.hash = route.value = to;
}

export function redirect(to: string): void {
  history.replaceState(null, "", `#${to}`);
  route.value = to;
}
