// A game, a preset and its options, all from the catalogue.

import { Match, Rules, type GameInfo, type OptionInfo, type RefusalData } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Grid } from "../board/Grid";
import { coded } from "../coded";
import { infoOf } from "../games";
import { attempt } from "../notice";
import { explain, presetName, say, t } from "../words";
import { Choices } from "./Choices";
import { RulesText } from "./RulesText";
import { Tool } from "./Tool";

interface Picked {
  game: string;
  /** A preset, and the options that differ from it. */
  spec: Record<string, string>;
}

/** Small games, for the pictures. */
const SAMPLES: Partial<Record<string, [options: Picked["spec"], seed: number, moves: string]>> = {
  reversi: [{ size: "6" }, 1, "e4 e5 d5 c5 b4 e3 d2 b3"],
  gomoku: [{ size: "6" }, 1, "c3 d3 d4 e5 c4 b4 c5 c2 b2"],
  planes: [{ size: "6", planes: "1" }, 1, "A1 B2 A2 D4 A3 F6"],
  "sea-battle": [{ size: "6", fleet: "4,3,2", turns: "alternate" }, 1, "A1 B2 A2 D4 A3 E2"],
};

function Picture({ game }: { game: GameInfo }): JSX.Element {
  const [board] = useMemo(() => {
    const [rules, seed, moves] = SAMPLES[game.name] ?? [];
    const match = Match.random(game.name, { rules, seed, moves: 0 });
    moves?.split(" ").forEach((move) => match.play(move));
    return match.snapshot("first").boards;
  }, [game]);
  return (
    <div class="picture" inert>
      {board && <Grid game={game.name} board={{ ...board, last: null }} label="" />}
    </div>
  );
}

function Option(props: {
  info: OptionInfo;
  value: string | undefined;
  set: (value: string) => void;
}): JSX.Element {
  const { info, value, set } = props;
  // A long list is of rules that players know by name.
  const isNamed = info.values.length > 4;
  return (
    <label class="option">
      {say(info.description)}
      {info.values.length === 0 ? (
        <input name={info.name} value={value} onInput={(event) => set(event.currentTarget.value)} />
      ) : (
        <select name={info.name} value={value} onChange={(event) => set(event.currentTarget.value)}>
          {info.values.map(({ name, description }) => (
            <option key={name} value={name}>
              {isNamed && `${name}: `}
              {say(description)}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

interface Props {
  games: GameInfo[];
  /** The game's name for the package, where that is its solo form. */
  formOf?: (game: GameInfo) => string;
  /** Further choices. */
  more?: (game: GameInfo) => ComponentChildren;
  first?: Rules | undefined;
  onStart: (rules: Rules) => void;
}

function pickedFrom(rules: Rules): Picked {
  const spec = rules.presetName ? { preset: rules.presetName } : rules.options();
  return { game: infoOf(rules.name).name, spec };
}

function resolve(game: string, spec: Picked["spec"]): Rules | RefusalData {
  try {
    return new Rules(game, spec);
  } catch (cause) {
    return coded(cause);
  }
}

export function RulesPicker({ games, formOf, more, first, onStart }: Props): JSX.Element {
  const [{ game, spec }, pick] = useState<Picked>(() =>
    first ? pickedFrom(first) : { game: games[0]?.name ?? "", spec: {} },
  );
  const info = infoOf(game);
  const preset = info.presets.find(({ name }) => name === spec.preset) ?? info.presets[0];
  const options = { ...new Rules(game, preset?.name).options(), ...spec };
  const rules = resolve(formOf?.(info) ?? game, spec);
  return (
    <div class="menu">
      <Choices
        legend={t("Game")}
        look="games"
        values={games.map(({ name }) => name)}
        chosen={game}
        onChoose={(name) => pick({ game: name, spec: {} })}
        show={(name) => (
          <>
            <Picture game={infoOf(name)} />
            <strong>{say(infoOf(name).title)}</strong>
            <small>{say(infoOf(name).description)}</small>
          </>
        )}
      />
      <div class="card settings">
        <Choices
          legend={t("Rules")}
          values={info.presets.map(({ name }) => name)}
          chosen={preset?.name}
          show={presetName}
          onChoose={(name) => pick({ game, spec: { preset: name } })}
        />
        <small>{say(preset?.description ?? "")}</small>
        {more?.(info)}
        <details open={first?.presetName === null}>
          <summary>{t("More options")}</summary>
          {info.options.map((option) => (
            <Option
              key={option.name}
              info={option}
              value={options[option.name]}
              set={(value) => pick({ game, spec: { ...spec, [option.name]: value } })}
            />
          ))}
        </details>
        {!(rules instanceof Rules) && (
          <p class="fault" role="alert">
            {explain(rules)}
          </p>
        )}
        <div class="go">
          <Tool
            icon="play"
            label={t("Start")}
            isOff={!(rules instanceof Rules)}
            onClick={() => rules instanceof Rules && attempt(() => onStart(rules))}
          />
        </div>
      </div>
      {rules instanceof Rules && <RulesText rules={rules} isOpen />}
    </div>
  );
}
