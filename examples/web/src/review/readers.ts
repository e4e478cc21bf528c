// The package's readers are large, so this file is fetched only when a game is first opened.

export { read } from "grid-games";
