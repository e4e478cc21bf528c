// The buttons and keys that step along a line.

import type { TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Tool } from "../parts/Tool";
import { t } from "../words";

interface Props {
  line: TreeNode[];
  current: number;
  goTo: (id: number) => void;
}

export function Steps({ line, current, goTo }: Props): JSX.Element {
  const ids = line.filter(({ playable }) => playable).map(({ id }) => id);
  const place = ids.indexOf(current);
  const [before, after] = [ids.slice(0, place), ids.slice(place + 1)];
  const steps = [
    { icon: "first", label: t("First move"), key: "Home", to: before[0] },
    { icon: "back", label: t("Back"), key: "ArrowLeft", to: before.at(-1) },
    { icon: "next", label: t("Forward"), key: "ArrowRight", to: after[0] },
    { icon: "last", label: t("Last move"), key: "End", to: after.at(-1) },
  ] as const;
  useLayoutEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const to = steps.find(({ key }) => key === event.key)?.to;
      const isTaken =
        event.defaultPrevented ||
        event.altKey ||
        (event.target as Element).matches("input, select, textarea");
      if (isTaken || to === undefined) return;
      event.preventDefault();
      goTo(to);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });
  return (
    <>
      {steps.map(({ icon, label, to }) => (
        <Tool
          key={icon}
          icon={icon}
          label={label}
          isBare
          isOff={to === undefined}
          onClick={() => goTo(to ?? 0)}
        />
      ))}
    </>
  );
}
