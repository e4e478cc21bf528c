import { Match, type Rules } from "grid-games";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Fleet } from "../board/Fleet";
import { infoOf } from "../games";
import { say, t } from "../words";

/** The rules in a few lines, with the plane or the fleet. */
export function RulesText({ rules, isOpen }: { rules: Rules; isOpen?: boolean }): JSX.Element {
  const { name, hides } = infoOf(rules.name);
  const options = rules.options();
  const { shape, to_place } = useMemo(
    () => new Match(name, { rules: options }).snapshot("first"),
    [name, JSON.stringify(options)],
  );
  return (
    <details class="card rules" open={isOpen}>
      <summary>{t("How to play")}</summary>
      <ul>
        {rules.explain().map((line) => (
          <li key={line}>{say(line)}</li>
        ))}
      </ul>
      {hides && <Fleet shape={shape} lengths={to_place} />}
    </details>
  );
}
