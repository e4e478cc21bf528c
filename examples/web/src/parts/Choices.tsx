import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  /** A CSS class. */
  look?: string;
  values: readonly Value[];
  chosen: Value | undefined;
  show: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

/** A group of radio buttons. */
export function Choices<Value extends string>(props: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={props.look ?? "chips"}>
      <legend>{props.legend}</legend>
      {props.values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.chosen}
            onChange={() => props.onChoose(value)}
          />
          {props.show(value)}
        </label>
      ))}
    </fieldset>
  );
}
