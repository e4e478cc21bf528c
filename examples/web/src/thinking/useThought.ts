// Runs a job in a worker for as long as a component wants its answer.

import { useEffect, useState } from "preact/hooks";
import type { Answers, Job } from "./jobs";
import { think, type Thought } from "./think";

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
      cancel = think<Kind>(job, (thought) => setLatest([key, thought]));
    }, delay);
    return () => {
      cancel();
      setLatest(undefined);
    };
  }, [key]);
  const thought = latest && latest[0] === key ? latest[1] : {};
  return { ...thought, isBusy: Boolean(job) && !("answer" in thought || thought.failure) };
}
