// Runs a check in a worker, and ends the worker when the user's code does not come back.
//
// The core calls that code synchronously, so the two share a worker and die together. The page
// therefore keeps a journal of every outcome. A new worker starts the check again, replays the
// journal, which now ends in the call that ran out of time, and goes on from there.

import { coreModule, startWorker } from "../app/core";
import type { CheckRequest, CheckResult, HostNews } from "../views";
import { download } from "./download";
import { DOWNLOADS } from "./loading";
import type { FromWorker, Job, Language } from "./messages";
import script from "./worker/main.ts?script";

const TICK_MS = 100;
/** Python and C++ stop themselves on time, which saves a restart, unless they are stuck in a library. */
const GRACE_MS: Record<Language, number> = { python: 2000, cpp: 2000, javascript: 0 };
/** For a worker that says nothing while none of the user's code is running. */
const SILENCE_MS = 180_000;

/** What was downloaded takes seconds to start, so its worker is kept from one check to the next. */
const idle = new Map<Language, Worker>();

/** Rejects with a message for the user, or with the signal's reason. */
export async function runCheck(request: CheckRequest, signal: AbortSignal, tell: (news: HostNews) => void) {
  const needed = DOWNLOADS[request.language];
  const downloading = (done: number, total: number) => tell({ news: "progress", doing: `loading ${needed?.what}`, done, total });
  const files = needed ? await download(needed.what, needed, signal, downloading) : {};
  const job: Job = { module: await coreModule(), request, journal: [], files };
  for (;;) {
    signal.throwIfAborted();
    const result = await attempt(job, signal, tell);
    if (result) return result;
  }
}

/** One worker's share of the job. It gives no result if that worker had to be ended. */
function attempt(job: Job, signal: AbortSignal, tell: (news: HostNews) => void): Promise<CheckResult | undefined> {
  const { language } = job.request;
  const [warm, name] = [idle.get(language), DOWNLOADS[language]?.what];
  idle.delete(language);
  if (name && !warm) tell({ news: "progress", doing: `starting ${name}`, done: 0, total: 0 });
  const worker = warm ?? startWorker(script, language === "python" ? "module" : "classic");

  return new Promise((resolve, reject) => {
    let allowed: number | undefined;
    let waited = 0;
    let printed = "";

    const release = (isReusable = false) => {
      clearInterval(watchdog);
      signal.removeEventListener("abort", abort);
      worker.onmessage = worker.onerror = null;
      if (isReusable) idle.set(language, worker);
      else worker.terminate();
    };
    const fail = (reason: unknown) => (release(), reject(reason));
    const abort = () => fail(signal.reason);
    const startAgain = () => (release(), resolve(undefined));

    // Ticks are counted, not the clock read, so that time in which the device slept is not charged.
    const watchdog = setInterval(() => {
      waited += TICK_MS;
      if (allowed === undefined) {
        if (waited > SILENCE_MS) fail(new Error("The check stopped responding. Reload the page, and try again."));
      } else if (waited > allowed + GRACE_MS[language]) {
        job.journal.push({ reply: "late", printed });
        startAgain();
      }
    }, TICK_MS);

    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "printed") return void (printed += data.text);
      [waited, printed] = [0, ""];
      switch (data.kind) {
        case "running":
          allowed = data.milliseconds;
          return;
        case "ran":
          job.journal.push(data.outcome);
          if (data.isLast) allowed = undefined;
          return;
        case "spent":
          return startAgain();
        case "news":
          return tell(data.news);
        case "finished":
          release(data.isReusable);
          return resolve(data.result);
        case "failed":
          return fail(new Error(`The check could not be finished: ${data.message}`));
      }
    };
    worker.onerror = (event) => fail(new Error(`The check could not start in this browser. ${event.message ?? ""}`));
    signal.addEventListener("abort", abort);
    worker.postMessage(job);
  });
}
