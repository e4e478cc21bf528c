import type { JSX } from "preact";
import { Room } from "./friend/Room";
import { Header, type Tab } from "./Header";
import { KINDS, tabOf, type Entry } from "./library/database";
import { entries, flush, isFailing } from "./library/entries";
import { Damaged, Library } from "./library/Library";
import { notice, tell } from "./notice";
import { noting } from "./paper/notes";
import { Paper } from "./paper/Paper";
import { PaperMenu } from "./paper/PaperMenu";
import { Tool } from "./parts/Tool";
import { Menu } from "./play/Menu";
import { Play } from "./play/Play";
import { playing } from "./play/session";
import { Open } from "./review/Open";
import { Review } from "./review/Review";
import { reviewing } from "./review/study";
import { route } from "./route";
import { t } from "./words";

/** The address of each tab's menu. */
export const MENUS = { play: "new", review: "open", paper: "sheet" };

function Game({ entry }: { entry: Entry }): JSX.Element {
  try {
    if (entry.kind === "play") return <Play session={playing.open(entry)} />;
    if (entry.kind === "review") return <Review study={reviewing.open(entry)} />;
    return <Paper notes={noting.open(entry)} />;
  } catch (cause) {
    return <Damaged entry={entry} cause={cause} />;
  }
}

function screen(to: string): [Tab, JSX.Element] {
  const [tab, id = "", invitation] = to.split("/");
  if (tab === "room" || tab === "join") {
    return ["play", <Room key={id} room={encodeURIComponent(id)} invitation={invitation} />];
  }
  const entry = entries.value.get(id);
  // By its key, nothing of one game's screen outlasts it: above all, not who holds the screen.
  if (entry) return [tabOf(entry.kind), <Game key={id} entry={entry} />];
  if (KINDS.some((kind) => kind === tab)) {
    return [
      "library",
      <a class="card onward" href="#library">
        {t("This game is not in this browser's library.")}
      </a>,
    ];
  }
  if (to === "library") return ["library", <Library />];
  if (to === MENUS.review) return ["review", <Open />];
  return to === MENUS.paper ? ["paper", <PaperMenu />] : ["play", <Menu />];
}

export function App(): JSX.Element {
  const [tab, content] = screen(route.value);
  return (
    <>
      <Header current={tab} />
      <main>{content}</main>
      <div class="messages">
        <div class="notice" role="alert">
          {notice.value && (
            <>
              <p>{notice.value()}</p>
              <Tool icon="close" label={t("Close")} isBare onClick={() => tell(undefined)} />
            </>
          )}
        </div>
        {isFailing.value && (
          <div class="unsaved" role="alert">
            <p>{t("This browser cannot store the game. Make room, or download it to keep it.")}</p>
            <button onClick={() => void flush()}>{t("Try again")}</button>
          </div>
        )}
      </div>
    </>
  );
}
