// Handing a game out as a file.

import { Chart, Match, Tree, type Format, type Snapshot } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, tell } from "../notice";
import { atEnd, lineThrough } from "../review/study";
import { leftOutText, t } from "../words";
import { SEATS } from "./story";
import { Tool } from "./Tool";

export type Copy = Match | Tree | Chart;

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A spectator's view of a game whose record would give a layout away, or else nothing. */
export function stillSecret(game: Match | Tree): Snapshot | undefined {
  if (!game.rules.hides) return undefined;
  const seen = game instanceof Tree ? atEnd(game, () => game.snapshot()) : game.snapshot();
  return seen.result ? undefined : seen;
}

/** A line for each shooter, as a sheet on paper takes it. */
function shotsIn({ events, boards }: Snapshot): string {
  const charts = SEATS.slice(0, boards.length).map((seat) =>
    events
      .flatMap((event) => (event.seat === seat ? event.shots : []))
      .map(({ cell, answer }) => `${cell}=${answer}`),
  );
  return charts.map((shots) => `${shots.join(" ") || "start"}\n`).join("");
}

function write(tree: Tree, format: Format, ending: string): void {
  const isOffMainLine = !lineThrough(tree, 0).some(({ id }) => id === tree.current);
  download(`${tree.rules.name}.${ending}`, tree.write(format));
  const lost = tree.leftOut(format);
  if (lost.length > 0) tell(() => leftOutText(lost, isOffMainLine));
}

function Formats({ copy }: { copy: Copy }): JSX.Element {
  const saveShots = (text: string): JSX.Element => (
    <button onClick={() => download(`${copy.rules.name}.txt`, text)}>{t("Shots")}</button>
  );
  if (copy instanceof Chart) return saveShots(`${copy.toString()}\n`);
  const secret = stillSecret(copy);
  if (secret) {
    return (
      <>
        {saveShots(shotsIn(secret))}
        <small>{t("The layouts stay secret until the game is over.")}</small>
      </>
    );
  }
  const tree = copy instanceof Match ? Tree.fromMatch(copy) : copy;
  const plain: Partial<Record<Format, string>> = { moves: t("Moves"), position: t("Position") };
  return (
    <>
      {tree.formats.map((format) => (
        <button
          key={format}
          onClick={() => attempt(() => write(tree, format, plain[format] ? "txt" : format))}
        >
          {plain[format] ?? format.toUpperCase()}
        </button>
      ))}
      <button onClick={() => download(`${tree.rules.name}.svg`, tree.draw())}>
        {t("Picture")}
      </button>
    </>
  );
}

/** A button that offers the formats that a game can be written in, in a row below it and its neighbour. */
export function Download(props: { copy: Copy; beside?: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool icon="download" label={t("Download")} isOn={isOpen} onClick={() => setOpen(!isOpen)} />
      {props.beside}
      {isOpen && (
        <div class="row wide" role="group" aria-label={t("Download")}>
          <Formats copy={props.copy} />
        </div>
      )}
    </>
  );
}
