import type { Format, Tree } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../notice";
import { t } from "../words";
import { Tool } from "./Tool";

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that offers the formats that a game can be written in. */
export function Download({ tree }: { tree: () => Tree }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const plain: Partial<Record<Format, string>> = { moves: t("Moves"), position: t("Position") };
  function save(format: Format): void {
    const game = tree();
    download(`${game.rules.name}.${plain[format] ? "txt" : format}`, game.write(format));
  }
  return (
    <>
      <Tool icon="download" label={t("Download")} isOn={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="row wide" role="group" aria-label={t("Download")}>
          {tree().formats.map((format) => (
            <button key={format} onClick={() => attempt(() => save(format))}>
              {plain[format] ?? format.toUpperCase()}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
