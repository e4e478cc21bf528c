/** Reversi, gomoku, sea battle and bombing planes: rules, matches, analysis and game files. */

export { Book } from "./book.js";
export { Chart } from "./chart.js";
export { draw, type Drawing } from "./drawing.js";
export { read, type FileData, type ReadOptions } from "./files.js";
export type * from "./generated/types.js";
export { Match, type MatchOptions } from "./match.js";
export { Peer, type Message, type PeerOptions } from "./peer.js";
export { Refusal } from "./refusal.js";
export { catalogue, Rules, type RulesSpec } from "./rules.js";
export type { Search } from "./search.js";
export { Tree, type WriteOptions } from "./tree.js";
export type { Json, Seed } from "./values.js";
export { loadWeights } from "./weights.js";
