// Asks the core for views. It runs in a worker, so that no row is long enough to freeze the page.

import type { Problem, Reply, Request } from "../views";
import { coreModule, startWorker } from "./core";
import script from "./engine.worker.ts?script";

export type ViewOf<Asked extends Request> = Extract<Reply, { ask: Asked["ask"] }>["view"];

/** The core's reason for giving no view. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

/** Unwanted work is given this long to end by itself, since a new worker takes a moment to start. */
const PATIENCE_MS = 150;

interface Job {
  request: Request;
  signal: AbortSignal | undefined;
  done: (response: Reply) => void;
}

/** The first job is the one that the worker has. */
const jobs: Job[] = [];
let worker: Worker | undefined;

/** Once `signal` aborts, the work is dropped and the promise never settles. */
export async function ask<Asked extends Request>(request: Asked, signal?: AbortSignal): Promise<ViewOf<Asked>> {
  const module = await coreModule();
  const response = await new Promise<Reply>((done) => {
    if (jobs.push({ request, signal, done }) === 1) work(module);
  });
  if (response.ask === "problem") throw new Refusal(response.view);
  return response.view as ViewOf<Asked>;
}

function work(module: WebAssembly.Module): void {
  while (jobs[0]?.signal?.aborted) jobs.shift();
  const job = jobs.at(0);
  if (!job) return;
  if (!worker) (worker = startWorker(script)).postMessage(module);
  const next = () => {
    job.signal?.removeEventListener("abort", abandon);
    jobs.shift();
    work(module);
  };
  const abandon = () =>
    setTimeout(() => {
      if (jobs[0] !== job) return;
      dismiss();
      next();
    }, PATIENCE_MS);
  job.signal?.addEventListener("abort", abandon);
  const finish = (response: Reply) => {
    next();
    if (!job.signal?.aborted) job.done(response);
  };
  worker.onmessage = ({ data }: MessageEvent<string>) => finish(JSON.parse(data));
  worker.onerror = () => {
    dismiss();
    finish({ ask: "problem", view: { cause: "this browser stopped the app's worker", help: null, place: null, overLimit: false } });
  };
  worker.postMessage(JSON.stringify(job.request));
}

function dismiss(): void {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
}
