import type { ChartShot } from "grid-games";
import type { JSX } from "preact";
import { callName, t } from "../words";

interface Props {
  shots: ChartShot[];
  /** By their numbers, from 1: the shot that is being corrected, and the first that cannot be true. */
  chosen: number | undefined;
  culprit: number | undefined;
  onChoose: (number: number | undefined) => void;
}

export function shotText({ cell, answer }: ChartShot): string {
  return `${callName(cell)} ${callName(answer)}`;
}

/** The answers so far, any of which can be chosen to correct it. */
export function Shots({ shots, chosen, culprit, onChoose }: Props): JSX.Element {
  return (
    <section class="card steps" hidden={shots.length === 0}>
      <small>{t("Choose a shot to correct its answer.")}</small>
      <div class="moves" role="group" aria-label={t("Shots")}>
        {shots.map((shot, index) => (
          <button
            key={index}
            class={index + 1 === culprit ? "move fault" : "move"}
            aria-current={index + 1 === chosen}
            onClick={() => onChoose(index + 1 === chosen ? undefined : index + 1)}
          >
            <small>{index + 1}.</small> {shotText(shot)}
          </button>
        ))}
      </div>
    </section>
  );
}
