import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { RulesPicker } from "../parts/RulesPicker";
import { chartOf } from "../thinking/jobs";
import { t } from "../words";
import { begin, noting } from "./notes";

export function PaperMenu(): JSX.Element {
  const [shots, setShots] = useState("");
  const latest = noting.latest();
  return (
    <>
      <p class="lead">
        {t("Playing on paper? Enter each answer that you get, and be told where to shoot next.")}
      </p>
      <RulesPicker
        games={GAMES.filter(({ hides }) => hides)}
        first={latest && chartOf(latest).rules}
        more={() => (
          <label class="option">
            {t("The shots so far, if any")}
            <textarea
              rows={2}
              spellcheck={false}
              placeholder="C4=miss D5=hit"
              value={shots}
              onInput={(event) => setShots(event.currentTarget.value)}
            />
          </label>
        )}
        onStart={(rules) => begin(rules, shots)}
      />
    </>
  );
}
