// The second half of a double tap must not act on whatever the first half has put under the finger.
// So when the control that was pressed goes or moves, a shield covers the spot for a moment. A control
// that stays and comes to mean something else says so by changing its `data-about`.

/** Milliseconds between the halves of a slow double tap. */
const DOUBLE = 700;

let last: { control: Element; at: number } | undefined;
let [isSecond, pointer] = [false, "mouse"];

/** Whether the click in hand follows closely on one on the same control. */
export function isSecondTap(): boolean {
  return isSecond;
}

/** Whether the click in hand came from a finger. Not every browser says so in the click itself. */
export function isByFinger(click: MouseEvent): boolean {
  return click.detail > 0 && pointer === "touch";
}

function shield(x: number, y: number): void {
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  // A touch that outlasts the shield would become a click on what lies under it.
  cover.addEventListener("touchend", (event) => event.preventDefault());
  document.documentElement.append(cover);
  setTimeout(() => cover.remove(), DOUBLE);
}

function watch(control: HTMLElement, { clientX: x, clientY: y }: MouseEvent): void {
  const [{ about }, before] = [control.dataset, control.getBoundingClientRect()];
  const observer = new MutationObserver(() => {
    const { left, top } = control.getBoundingClientRect();
    const hasMoved = Math.hypot(left - before.left, top - before.top) > 8;
    if (control.isConnected && !hasMoved && control.dataset.about === about) return;
    observer.disconnect();
    shield(x, y);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  // The wait begins after the click's own work, which may be long.
  setTimeout(() => setTimeout(() => observer.disconnect(), DOUBLE));
}

export function guardTaps(): void {
  addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest<HTMLElement>("button, a");
      isSecond = last?.control === control && event.timeStamp - last.at < DOUBLE;
      last = control ? { control, at: event.timeStamp } : undefined;
      if (control && event.detail > 0) watch(control, event);
    },
    true,
  );
  // A key that is held down presses again and again.
  addEventListener("keydown", (event) => {
    const isOnce = (event.target as Element).matches("[data-about], .cell");
    if (event.repeat && event.key === "Enter" && isOnce) event.preventDefault();
  });
}
