// Which part of the page is shown. It is the address's fragment, so Back and reloading work.

import { signal } from "@preact/signals";

export const route = signal(location.hash.slice(1));

addEventListener("hashchange", () => (route.value = location.hash.slice(1)));

export function go(to: string): void {
  location.hash = route.value = to;
}

export function redirect(to: string): void {
  history.replaceState(null, "", `#${to}`);
  route.value = to;
}
