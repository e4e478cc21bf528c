import type { JSX } from "preact";
import { Tool } from "./parts/Tool";
import { preference } from "./preference";
import { language, LANGUAGES, t } from "./words";

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
export const theme = preference("theme", ["light", "dark"], isDark ? "dark" : "light");

export const TABS = {
  play: "Play",
  review: "Review",
  paper: "On paper",
  library: "Library",
} as const;
export type Tab = keyof typeof TABS;

export function Header({ current }: { current: Tab }): JSX.Element {
  const isLight = theme.value === "light";
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" />
        {t("Grid games")}
      </h1>
      <nav>
        {Object.entries(TABS).map(([tab, label]) => (
          <a key={tab} href={`#${tab}`} aria-current={tab === current && "page"}>
            {t(label)}
          </a>
        ))}
      </nav>
      <select
        aria-label={t("Language")}
        value={language.value}
        onChange={(event) => (language.value = event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <Tool
        icon={isLight ? "moon" : "sun"}
        label={t(isLight ? "Dark theme" : "Light theme")}
        isBare
        onClick={() => (theme.value = isLight ? "dark" : "light")}
      />
    </header>
  );
}
