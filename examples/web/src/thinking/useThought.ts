// Runs a job in a worker for as long as a component wants its answer.

import type { RefusalData } from "grid-games";
import { useEffect, useState } from "preact/hooks";
import { coded } from "../coded";
import type { Answers, Job } from "./jobs";
import { WORKER } from "./worker";

export interface Thought<Answer> {
  answer?: Answer;
  failure?: RefusalData;
  /** The searches that a review has begun. */
  progress?: number;
}

const idle: Worker[] = [];

/** Returns a function that cancels. A search hears no message, so that ends its worker. */
function think<Answer>(job: Job, report: (thought: Thought<Answer>) => void): () => void {
  let worker: Worker | undefined = idle.pop() ?? new Worker(WORKER, { type: "module" });
  const cancel = (): void => {
    worker?.terminate();
    worker = undefined;
  };
  worker.onerror = () => {
    cancel();
    report({ failure: coded("the worker could not start") });
  };
  worker.onmessage = ({ data }: MessageEvent<Thought<Answer>>) => {
    if (!worker) return;
    if (data.progress === undefined) {
      idle.push(worker);
      worker = undefined;
    }
    report(data);
  };
  worker.postMessage(job);
  return cancel;
}

/** What has come of a job so far. It starts after `delay` milliseconds, and another job cancels it. */
export function useThought<Kind extends Job["kind"]>(
  job: (Job & { kind: Kind }) | false | undefined,
  delay = 0,
): Thought<Answers[Kind]> & { isBusy: boolean } {
  const key = job && JSON.stringify(job);
  const [latest, setLatest] = useState<[typeof key, Thought<Answers[Kind]>]>();
  useEffect(() => {
    if (!job) return;
    let cancel = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      cancel = think<Answers[Kind]>(job, (thought) => setLatest([key, thought]));
    }, delay);
    return () => {
      cancel();
      setLatest(undefined);
    };
  }, [key]);
  const thought = latest && latest[0] === key ? latest[1] : {};
  return { ...thought, isBusy: Boolean(job) && !("answer" in thought || thought.failure) };
}
