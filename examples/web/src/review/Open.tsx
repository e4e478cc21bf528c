import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../games";
import { recent } from "../library/shelf";
import { Tool } from "../parts/Tool";
import { presetName, say, t } from "../words";
import { expected, openFiles, openText } from "./opening";

/** A game of reversi between two bots. */
const EXAMPLE =
  "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6d7f2e2f3c7g6g5f1e1d1g1f7" +
  "h7e8b1e7d8g4f8h6h5f6g3c8b8h4h3g7a2b7h8g8a8g2a4a3a5a7b2a1h1h2";

export function Open(): JSX.Element {
  const [text, setText] = useState("");
  const [kind, setKind] = useState("");
  useLayoutEffect(() => {
    const [game, rules] = kind.split("/");
    expected.value = game ? { game, rules } : {};
    return () => void (expected.value = {});
  }, [kind]);
  return (
    <>
      {recent("review").length > 0 && (
        <a class="card onward" href="#review">
          {t("Back to the review")}
        </a>
      )}
      <div class="card settings open">
        <h2>{t("Review a game")}</h2>
        <label class="option">
          {t("Paste a game here, or drop a file anywhere on the page.")}
          <textarea
            rows={7}
            spellcheck={false}
            placeholder="f5 d6 c3 d3…   1. h8 i9 2. j8…   SGF, GGF, PGN, PSQ, WTHOR, RenLib, JSON"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <label class="option">
          {t("Game and rules")}
          <select value={kind} onChange={(event) => setKind(event.currentTarget.value)}>
            <option value="">{t("Tell from the text")}</option>
            {GAMES.filter(({ hides }) => !hides).map(({ name, title, presets }) =>
              presets.map((preset) => (
                <option key={name + preset.name} value={`${name}/${preset.name}`}>
                  {say(title)} · {presetName(preset.name)}
                </option>
              )),
            )}
          </select>
        </label>
        <div class="go">
          <Tool
            icon="review"
            label={t("Open")}
            isOff={!text.trim()}
            onClick={() => openText(text)}
          />
        </div>
        <div class="row">
          <label class="button">
            {t("Choose a file")}
            <input
              type="file"
              multiple
              onChange={({ currentTarget: input }) => {
                if (input.files?.length) void openFiles([...input.files]);
                input.value = "";
              }}
            />
          </label>
          <button onClick={() => openText(EXAMPLE, {})}>{t("Try an example")}</button>
        </div>
      </div>
    </>
  );
}
