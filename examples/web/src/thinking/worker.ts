import { coded } from "../coded";
import { run, type Job } from "./jobs";

onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    postMessage({ answer: await run(data, (progress) => postMessage({ progress })) });
  } catch (cause) {
    postMessage({ failure: coded(cause) });
  }
};
