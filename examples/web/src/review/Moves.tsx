// The current line, with the variations that branch off it.

import type { Tree, TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { callName, t } from "../words";

interface Props {
  tree: Tree;
  line: TreeNode[];
  goTo: (id: number) => void;
}

export function Moves({ tree, line, goTo }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the board out of a phone's window.
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    const { offsetTop = 0, offsetHeight = 0 } = current ?? {};
    list.current?.scrollTo({ top: offsetTop - (list.current.clientHeight - offsetHeight) / 2 });
  }, [tree.current]);

  let number = 0;
  const button = (
    { id, action, playable, comment }: TreeNode,
    look: string,
    prefix: string,
  ): JSX.Element => (
    <button
      key={id}
      class={look}
      aria-current={id === tree.current}
      disabled={!playable}
      onClick={() => goTo(id)}
    >
      <small>{prefix}</small> {action === null ? "…" : callName(action)}
      {comment && <span title={t("Comment")}>*</span>}
    </button>
  );
  return (
    <div ref={list} class="moves" role="group" aria-label={t("Moves")}>
      {line
        .slice(1)
        .flatMap((node, index) => [
          button(node, "move", node.action === null ? "" : `${++number}.`),
          ...(line[index]?.children ?? [])
            .filter((id) => id !== node.id)
            .map((id) => button(tree.node(id), "move variation", t("or"))),
        ])}
    </div>
  );
}
