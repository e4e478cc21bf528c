import type { JSX } from "preact";
import { t } from "../words";
import { ownName } from "./seat";

export function NameField(): JSX.Element {
  return (
    <label class="option">
      {t("Your name, if you like")}
      <input
        name="name"
        maxLength={100}
        value={ownName.value}
        onInput={(event) => (ownName.value = event.currentTarget.value)}
      />
    </label>
  );
}
