import type { JSX } from "preact";
import { t } from "../words";
import { fleetOf, noting, salvoOf, type Sheet } from "./notes";

/** The size of a salvo, which depends on the person's own sheet. */
export function Salvo({ notes }: { notes: Sheet }): JSX.Element {
  return (
    <label class="option">
      {t("Shots in a salvo")}
      <select
        value={salvoOf(notes)}
        onChange={(event) =>
          noting.set({ ...notes, salvo: Number(event.currentTarget.value), aim: [] })
        }
      >
        {fleetOf(notes).map((_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  );
}
