import type { JSX } from "preact";
import { tell } from "../notice";
import { t } from "../words";

export async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    tell(() => t("The link is copied."));
  } catch {
    tell(() => t("Copy the link from its field."));
  }
}

export function LinkField({ link }: { link: string }): JSX.Element {
  return (
    <input
      class="wide"
      readOnly
      aria-label={t("Link")}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
