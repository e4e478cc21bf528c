// Beginning a board game with moves that nobody chose.

import type { Rules } from "grid-games";
import type { JSX } from "preact";
import { Choices } from "../parts/Choices";
import { answerTo } from "../thinking/think";
import { t } from "../words";

const KINDS = ["Usual", "4 even moves", "8 even moves", "From a list"] as const;

export interface Opening {
  kind: (typeof KINDS)[number];
  list?: File | undefined;
}

/** The actions that a game begins with. */
export async function drawOpening({ kind, list }: Opening, rules: Rules): Promise<string[]> {
  const from = kind === "From a list" ? await list?.arrayBuffer() : parseInt(kind);
  if (!from) return [];
  return answerTo({ kind: "opening", game: rules.name, rules: rules.options(), from });
}

interface Props {
  opening: Opening;
  onChoose: (opening: Opening) => void;
}

export function OpeningChoice({ opening, onChoose }: Props): JSX.Element {
  return (
    <>
      <Choices
        legend={t("First moves")}
        values={KINDS}
        chosen={opening.kind}
        show={t}
        onChoose={(kind) => onChoose({ kind })}
      />
      {opening.kind === "From a list" && (
        <label class="button">
          {opening.list?.name ?? t("Choose a file")}
          <input
            type="file"
            onChange={(event) => onChoose({ ...opening, list: event.currentTarget.files?.[0] })}
          />
        </label>
      )}
    </>
  );
}
