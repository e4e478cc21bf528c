import { effect } from "@preact/signals";
import { render } from "preact";
import { App, MENUS } from "./App";
import { findServer } from "./friend/server";
import { theme } from "./Header";
import { KINDS, tabOf, type Kind } from "./library/database";
import { entries, openLibrary } from "./library/entries";
import { recent } from "./library/shelf";
import { LINK } from "./review/link";
import { followLink, listenForGames } from "./review/opening";
import { redirect, route } from "./route";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/menu.css";
import "./styles/table.css";
import "./styles/layout.css";
import "./styles/review.css";
import "./styles/friend.css";
import "./styles/board.css";
import "./styles/marks.css";
import { guardTaps } from "./taps";
import { language, t } from "./words";

/** The game of each tab that this window showed last. */
const shown: Partial<Record<Kind, string>> = {};

function arrive(to: string): void {
  scrollTo(0, 0);
  const [tab, id] = (to || "play").split("/");
  const kind = KINDS.find((kind) => kind === tab || (kind === "play" && tab === "room"));
  if (to.startsWith(LINK)) {
    redirect("open");
    void followLink(to);
  } else if (kind && id) shown[kind] = id;
  else if (kind) {
    const latest =
      entries.value.get(shown[kind] ?? "") ?? recent().find((entry) => tabOf(entry.kind) === kind);
    redirect(latest ? `${latest.kind}/${latest.id}` : MENUS[kind]);
  }
}

effect(() => {
  document.title = t("Grid games");
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

/** Milliseconds after which the page starts without a database that does not answer. */
const PATIENCE = 10_000;

void findServer();
void Promise.race([openLibrary(), new Promise((stop) => setTimeout(stop, PATIENCE))]).then(() => {
  route.subscribe(arrive);
  guardTaps();
  listenForGames();
  render(<App />, document.body);
});
