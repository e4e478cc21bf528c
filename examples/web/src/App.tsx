import type { JSX } from "preact";
import { InColors } from "./board/colors";
import { Header, type Tab } from "./Header";
import { notice, tell } from "./notice";
import { noting, Paper, PaperMenu } from "./paper/Paper";
import { download } from "./parts/Download";
import { Tool } from "./parts/Tool";
import { Menu } from "./play/Menu";
import { Play } from "./play/Play";
import { playing } from "./play/session";
import { Open } from "./review/Open";
import { Review } from "./review/Review";
import { reviewing } from "./review/study";
import { route } from "./route";
import type { Slot } from "./slot";
import { explain, t } from "./words";

function screen(to: string): [Tab, JSX.Element] {
  const [session, game, notes] = [playing.game.value, reviewing.game.value, noting.game.value];
  if (to === "review" && game) {
    const { tree } = game;
    return [
      "review",
      <InColors key={tree} preset={tree.rules.presetName}>
        <Review game={game} />
      </InColors>,
    ];
  }
  if (to === "review" || to === "open") return ["review", <Open />];
  if (to === "paper" && notes) return ["paper", <Paper notes={notes} />];
  if (to === "paper" || to === "sheet") return ["paper", <PaperMenu />];
  return ["play", session && to !== "new" ? <Play session={session} /> : <Menu />];
}

function Damage({
  slot,
}: {
  slot: Pick<Slot<unknown>, "key" | "damage" | "discardDamaged">;
}): JSX.Element | null {
  const damage = slot.damage.value;
  if (!damage) return null;
  return (
    <div class="card damage" role="alert">
      <p>
        {t(
          "The stored game cannot be opened. It is kept as it is, and no new game is stored until you discard it.",
        )}
      </p>
      <small>{explain(damage.cause)}</small>
      <div class="row">
        <button onClick={() => download(`${slot.key}.json`, damage.text)}>{t("Download")}</button>
        <button onClick={() => slot.discardDamaged()}>{t("Discard")}</button>
      </div>
    </div>
  );
}

export function App(): JSX.Element {
  const [tab, content] = screen(route.value);
  return (
    <>
      <Header current={tab} />
      <main>
        <Damage slot={{ play: playing, review: reviewing, paper: noting }[tab]} />
        {content}
      </main>
      <div class="notice" role="alert">
        {notice.value && (
          <>
            <p>{notice.value()}</p>
            <Tool icon="close" label={t("Close")} isBare onClick={() => tell(undefined)} />
          </>
        )}
      </div>
    </>
  );
}
