import type { Tree } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tell } from "../notice";
import { copyLink, LinkField } from "../parts/LinkField";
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
    await copyLink(link);
  }
  return (
    <>
      <Tool icon="link" label={t("Share")} isOff={isOff} onClick={() => void share()} />
      {made?.of === game && <LinkField link={made.link} />}
    </>
  );
}
