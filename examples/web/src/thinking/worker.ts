// The page imports this file too, for its address. So the two share one download of the package.

import { coded } from "../coded";
import { run, type Job } from "./jobs";

export const WORKER = import.meta.url;

if (!("document" in globalThis)) {
  onmessage = async ({ data }: MessageEvent<Job>) => {
    try {
      postMessage({ answer: await run(data, (progress) => postMessage({ progress })) });
    } catch (cause) {
      postMessage({ failure: coded(cause) });
    }
  };
}
