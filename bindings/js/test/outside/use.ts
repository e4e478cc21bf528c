import { loadWeights, Match, Refusal, type Snapshot } from "grid-games";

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
  await loadWeights();
  const { margin } = new Match("reversi", { rules: { size: 4 } }).solve();
  return `${refused} ${snapshot.legal.length} ${margin}`;
}
