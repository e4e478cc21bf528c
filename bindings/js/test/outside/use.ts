import { loadWeights, Match, read, Refusal, Tree, type Snapshot } from "grid-games";

export async function use(): Promise<string> {
  const match = new Match("gomoku", { rules: "renju", seed: 1 });
  match.play("h8");
  let refused = "";
  try {
    match.play("h8");
  } catch (error) {
    if (error instanceof Refusal) refused = `${error.code} ${error.cells[0]}`;
  }
  const snapshot: Snapshot = Match.load(match.record()).snapshot("second");
  // @ts-expect-error The types are real ones: there is no such seat.
  void (() => match.snapshot("third"));
  const [tree] = read("1. F5 D6 2. C3");
  await loadWeights();
  // The value depends on the weights.
  const hints = tree instanceof Tree && tree.toMatch().hint({ depth: 4 });
  return `${refused} ${snapshot.legal.length} ${hints && hints.moves[0]?.value}`;
}
