import { read } from "grid-games";

export const moves = (text) => read(text)[0].write("moves").trim();
