import type { JSX } from "preact";

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  hint: "M10 21h4M9 17h6v-2a6.5 6.5 0 1 0-6 0z",
  heat: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 2 1 2 2-2 1-6 2-9z",
  resign: "M5 21V4h13l-3 4.5L18 13H5",
  draw: "M5 9h14M5 15h14",
  add: "M12 5v14M5 12h14",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  review: "M4 4v16h16M8 14l4-5 3 3 5-6",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  turn: "M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5",
  open: "M4 19V5h6l2 3h8v11z",
  play: "M8 5v14l11-7z",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  hide: "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM5 20 19 4",
  promote: "M12 19V5m-6 6 6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Whether the label is for screen readers and the pointer alone. */
  isBare?: boolean;
  /** For a switch. */
  isOn?: boolean;
  isOff?: boolean;
  onClick: () => void;
}

/** A button with an icon. One that is off keeps the keyboard's focus. */
export function Tool({ icon, label, isBare, isOn, isOff, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      title={isBare ? label : undefined}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isOff}
      onClick={isOff ? undefined : () => onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {!isBare && label}
    </button>
  );
}
