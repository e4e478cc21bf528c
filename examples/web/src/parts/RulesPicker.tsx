// A game, a preset and its options, all from the catalogue.

import { Rules, type GameInfo, type OptionInfo, type RefusalData } from "grid-games";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { coded } from "../coded";
import { changesText, infoOf, variantOf, type Variant } from "../games";
import { attempt } from "../notice";
import { explain, presetName, say, t } from "../words";
import { Choices } from "./Choices";
import { RulesText } from "./RulesText";
import { Sample } from "./Sample";
import { Tool } from "./Tool";

interface Picked extends Variant {
  game: string;
}

function Option(props: {
  info: OptionInfo;
  /** The preset's value, which holds while the field is empty. */
  usual: string | undefined;
  value: string | undefined;
  set: (value: string) => void;
}): JSX.Element {
  const { info, usual, value = usual, set } = props;
  // A long list is of rules that players know by name.
  const isNamed = info.values.length > 4;
  return (
    <label class="option">
      {say(info.description)}
      {info.values.length === 0 ? (
        <input
          name={info.name}
          value={value}
          placeholder={usual}
          onInput={(event) => set(event.currentTarget.value)}
        />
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

function usualOf(game: string): Picked {
  return { game, preset: infoOf(game).presets[0]?.name ?? "", changes: {} };
}

function only(changes: Variant["changes"], keep: (name: string) => boolean): Variant["changes"] {
  return Object.fromEntries(Object.entries(changes).filter(([name]) => keep(name)));
}

function resolve(game: string, { preset, changes }: Variant): Rules | RefusalData {
  try {
    return new Rules(game, { preset, ...changes });
  } catch (cause) {
    return coded(cause);
  }
}

export function RulesPicker({ games, formOf, more, first, onStart }: Props): JSX.Element {
  const [picked, pick] = useState<Picked>(() =>
    first ? { game: infoOf(first.name).name, ...variantOf(first) } : usualOf(games[0]?.name ?? ""),
  );
  const { game, preset, changes } = picked;
  const info = infoOf(game);
  const usual = new Rules(game, preset).options();
  const isChanged = (name: string): boolean => !["", usual[name]].includes(changes[name]?.trim());
  const variant = { preset, changes: only(changes, isChanged) };
  const rules = resolve(formOf?.(info) ?? game, variant);

  /** The changes stay, but for those in which the two presets differ. */
  function pickPreset(preset: string): void {
    const next = new Rules(game, preset).options();
    pick({ game, preset, changes: only(variant.changes, (name) => next[name] === usual[name]) });
  }

  return (
    <div class="menu">
      <Choices
        legend={t("Game")}
        look="games"
        values={games.map(({ name }) => name)}
        chosen={game}
        onChoose={(name) => pick(usualOf(name))}
        show={(name) => (
          <>
            <Sample game={infoOf(name)} />
            <strong>{say(infoOf(name).title)}</strong>
            <small>{say(infoOf(name).description)}</small>
          </>
        )}
      />
      <div class="card settings">
        <Choices
          legend={t("Rules")}
          values={info.presets.map(({ name }) => name)}
          chosen={preset}
          show={presetName}
          onChoose={pickPreset}
        />
        <small>{say(info.presets.find(({ name }) => name === preset)?.description ?? "")}</small>
        {changesText(variant) && (
          <div class="changes">
            <p>{t("Changed: {changes}", { changes: changesText(variant) })}</p>
            <button onClick={() => pick({ ...picked, changes: {} })}>{t("Reset")}</button>
          </div>
        )}
        {more?.(info)}
        <details>
          <summary>{t("More options")}</summary>
          {info.options.map((option) => (
            <Option
              key={option.name}
              info={option}
              usual={usual[option.name]}
              value={changes[option.name]}
              set={(value) => pick({ ...picked, changes: { ...changes, [option.name]: value } })}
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
