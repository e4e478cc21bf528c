import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { theme } from "./Header";
import { tell } from "./notice";
import { LINK, treeIn } from "./review/link";
import { listenForGames, study } from "./review/study";
import { redirect, route } from "./route";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/menu.css";
import "./styles/table.css";
import "./styles/review.css";
import "./styles/board.css";
import "./styles/marks.css";
import { language, t } from "./words";

async function follow(link: string): Promise<void> {
  redirect("open");
  try {
    study([await treeIn(link)]);
  } catch {
    tell(() => t("This link is damaged or cut short, so its game cannot be opened."));
  }
}

route.subscribe((to) => {
  scrollTo(0, 0);
  if (to.startsWith(LINK)) void follow(to);
});

effect(() => {
  document.title = t("Grid games");
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

listenForGames();
render(<App />, document.body);
