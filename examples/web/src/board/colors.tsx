// The red-black preset is by custom shown in other colours than the package's black and white.

import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { markName } from "../words";

const Preset = createContext<string | null>(null);
const RED_BLACK: Partial<Record<string, string>> = { black: "red", white: "black" };

export function InColors(props: {
  preset: string | null;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div data-preset={props.preset}>
      <Preset.Provider value={props.preset}>{props.children}</Preset.Provider>
    </div>
  );
}

/** Names a mark as it is shown. */
export function useMarkName(): (mark: string) => string {
  const isRed = useContext(Preset) === "red-black";
  return (mark) => markName((isRed ? RED_BLACK[mark] : mark) ?? mark);
}
