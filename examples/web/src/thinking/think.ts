// Runs jobs in workers.

import { Refusal, type RefusalData } from "grid-games";
import { coded } from "../coded";
import { t } from "../words";
import type { Answers, Job } from "./jobs";
import { WORKER } from "./worker";

export interface Thought<Answer> {
  answer?: Answer;
  failure?: RefusalData;
  /** The searches that a review has begun. */
  progress?: number;
}

/** Those that read keep the last file, so they are not lent to searches, which may end them. */
const [readers, searchers]: [Worker[], Worker[]] = [[], []];

/** Returns a function that cancels. A search hears no message, so that ends its worker. */
export function think<Kind extends Job["kind"]>(
  job: Job & { kind: Kind },
  report: (thought: Thought<Answers[Kind]>) => void,
): () => void {
  const idle = "file" in job ? readers : searchers;
  let worker: Worker | undefined = idle.pop() ?? new Worker(WORKER, { type: "module" });
  const cancel = (): void => {
    worker?.terminate();
    worker = undefined;
  };
  worker.onerror = () => {
    cancel();
    report({ failure: coded(t("the worker could not start")) });
  };
  worker.onmessage = ({ data }: MessageEvent<Thought<Answers[Kind]>>) => {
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

/** The answer to a job that nothing cancels. */
export function answerTo<Kind extends Job["kind"]>(
  job: Job & { kind: Kind },
): Promise<Answers[Kind]> {
  return new Promise((resolve, reject) => {
    think<Kind>(job, ({ answer, failure }) => {
      if (failure) reject(new Refusal(failure));
      else if (answer !== undefined) resolve(answer);
    });
  });
}
