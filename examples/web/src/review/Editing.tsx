// Changing the current node: its comment, and the variation that it is in.

import type { Tree, TreeNode } from "grid-games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Tool } from "../parts/Tool";
import { t } from "../words";

interface Props {
  tree: Tree;
  line: TreeNode[];
  change: (work: () => unknown) => void;
}

export function Editing({ tree, line, change }: Props): JSX.Element {
  const { id, comment } = tree.node();
  const [editedAt, setEditedAt] = useState<number>();
  const isEdited = editedAt === id;
  const path = line.slice(0, line.findIndex((node) => node.id === id) + 1);
  const branch = path.findLast(
    (node, index) => index > 0 && path[index - 1]?.children[0] !== node.id,
  );

  function cut(): void {
    if (branch && confirm(t("Delete this variation?"))) change(() => tree.delete(branch.id));
  }

  return (
    <>
      {isEdited ? (
        <textarea
          rows={3}
          aria-label={t("Comment")}
          value={comment}
          ref={focus}
          onInput={({ currentTarget }) => change(() => tree.setComment(id, currentTarget.value))}
        />
      ) : (
        <p class="comment" aria-live="polite">
          {comment}
        </p>
      )}
      <div class="tools">
        <Tool
          icon="comment"
          label={t("Comment")}
          isOn={isEdited}
          onClick={() => setEditedAt(isEdited ? undefined : id)}
        />
        <Tool
          icon="promote"
          label={t("Make main line")}
          isOff={!branch}
          onClick={() => change(() => tree.promote(id))}
        />
        <Tool icon="delete" label={t("Delete variation")} isOff={!branch} onClick={cut} />
      </div>
    </>
  );
}

function focus(field: HTMLElement | null): void {
  field?.focus();
}
