import type { Tree } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tell } from "../notice";
import { Tool } from "../parts/Tool";
import { t } from "../words";
import { linkTo } from "./link";

/** A button that copies a link to the game as it stands, and shows it. */
export function Share({ game, isOff }: { game: { tree: Tree }; isOff: boolean }): JSX.Element {
  const [made, setMade] = useState<{ of: typeof game; link: string }>();
  async function share(): Promise<void> {
    const link = await linkTo(game.tree).catch(() => "");
    if (!link) {
      tell(() => t("This game is too large for a link. Download it instead."));
      return;
    }
    setMade({ of: game, link });
    try {
      await navigator.clipboard.writeText(link);
      tell(() => t("The link is copied."));
    } catch {
      tell(() => t("Copy the link from its field."));
    }
  }
  return (
    <>
      <Tool icon="link" label={t("Share")} isOff={isOff} onClick={() => void share()} />
      {made?.of === game && (
        <input
          class="wide"
          readOnly
          aria-label={t("Link")}
          value={made.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
