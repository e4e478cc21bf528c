// The list of all games.

import { Match, type Player, type Rules, type Snapshot } from "grid-games";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { coded } from "../coded";
import { seats as rooms } from "../friend/seat";
import { titleOf } from "../games";
import { TABS } from "../Header";
import { noting } from "../paper/notes";
import { Download, download, type Copy } from "../parts/Download";
import { headline, type Names } from "../parts/story";
import { Tool } from "../parts/Tool";
import { loneSeat, namesIn, playing } from "../play/session";
import { atEnd, namesOf, reviewing } from "../review/study";
import { chartOf } from "../thinking/jobs";
import { dateText, explain, language, t } from "../words";
import { tabOf, type Entry } from "./database";
import { remove } from "./entries";
import { recent } from "./shelf";

/** How many more games each press of the button lists. */
const PAGE = 24;

interface Summary {
  rules: Rules;
  /** A spectator's, which has no secret. */
  snapshot: Snapshot;
  players: string[];
  state: string;
  /** None for a game that the server has. */
  copy?: Copy;
}

function summary(entry: Entry): Summary {
  if (entry.kind === "room") {
    const { game, rules } = rooms.open(entry);
    const blank = new Match(game, { rules });
    return {
      rules: blank.rules,
      snapshot: blank.snapshot(),
      players: [],
      state: t("Play a friend"),
    };
  }
  if (entry.kind === "paper") {
    const chart = chartOf(noting.open(entry));
    const snapshot = chart.snapshot();
    const state = snapshot.result
      ? t("Every target is down")
      : t("Shots: {count}.", { count: snapshot.events.length });
    return { rules: chart.rules, snapshot, players: [], state, copy: chart };
  }
  function ofGame(copy: Copy, snapshot: Snapshot, nameOf: Names, you?: Player): Summary {
    const seats: Player[] = copy.rules.isSolo ? ["first"] : ["first", "second"];
    const state = headline({ snapshot, nameOf, you });
    return { rules: copy.rules, snapshot, players: seats.map(nameOf), state, copy };
  }
  if (entry.kind === "play") {
    const session = playing.open(entry);
    return ofGame(session.match, session.match.snapshot(), namesIn(session), loneSeat(session));
  }
  const study = reviewing.open(entry);
  const snapshot = atEnd(study.tree, () => study.tree.snapshot("spectator"));
  return ofGame(study.tree, snapshot, namesOf(study, snapshot), study.you);
}

function Delete({ entry }: { entry: Entry }): JSX.Element {
  const onClick = (): unknown => confirm(t("Delete this game for good?")) && remove(entry);
  return <Tool icon="delete" label={t("Delete")} onClick={onClick} />;
}

/** A stored game that does not open. */
export function Damaged({ entry, cause }: { entry: Entry; cause: unknown }): JSX.Element {
  return (
    <div class="card damage">
      <p>{t("This game cannot be opened. It is kept as it is.")}</p>
      <small>{explain(coded(cause))}</small>
      <div class="row">
        <Tool
          icon="download"
          label={t("Download")}
          onClick={() => download(`${entry.kind}.json`, entry.text)}
        />
        <Delete entry={entry} />
      </div>
    </div>
  );
}

function Item({ entry }: { entry: Entry }): JSX.Element {
  return useMemo(() => {
    try {
      const { rules, snapshot, players, state, copy } = summary(entry);
      return (
        <div class="card kept">
          <a href={`#${entry.kind}/${entry.id}`}>
            <Picture snapshot={snapshot} board={snapshot.boards.at(-1)} />
            <strong>{titleOf(rules)}</strong>
            <bdi>{players.join(" – ")}</bdi>
            <span>{state}</span>
            <small>{`${t(TABS[tabOf(entry.kind)])} · ${dateText(entry.changed)}`}</small>
          </a>
          <div class="tools pairs">
            {copy ? (
              <Download copy={copy} beside={<Delete entry={entry} />} />
            ) : (
              <Delete entry={entry} />
            )}
          </div>
        </div>
      );
    } catch (cause) {
      return <Damaged entry={entry} cause={cause} />;
    }
  }, [entry, language.value]);
}

export function Library(): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const all = recent();
  return (
    <>
      {all.length === 0 && (
        <p class="lead">{t("The games that you play or open are kept here.")}</p>
      )}
      <ul class="library" aria-label={t("Library")}>
        {all.slice(0, count).map((entry) => (
          <li key={entry.id}>
            <Item entry={entry} />
          </li>
        ))}
      </ul>
      {all.length > count && (
        <button onClick={() => setCount(count + PAGE)}>{t("Show more")}</button>
      )}
    </>
  );
}
