// The worker in which the core checks the user's code.

import { Core } from "../../app/module";
import type { FromWorker, Job, Language } from "../messages";
import { startCpp } from "./cpp";
import { Host } from "./host";
import { JavaScript } from "./javascript";
import { startPython } from "./python";
import type { Runtime } from "./runtime";

const STARTS: Record<Language, (files: Job["files"]) => Promise<Runtime>> = {
  python: startPython,
  cpp: startCpp,
  javascript: async () => new JavaScript(),
};

// The user's code shares this worker, and does not get the original.
const post: (message: FromWorker) => void = postMessage.bind(self);
const { parse, stringify } = JSON;
let runtime: Runtime | undefined;

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  try {
    runtime ??= await STARTS[job.request.language](job.files);
    const host = new Host(runtime, job.journal, post);
    const core = new Core(job.module, (order) => stringify(host.carryOut(parse(order))));
    const result = parse(await core.call("check", stringify(job.request)));
    post({ kind: "finished", result, isReusable: runtime.isReusable });
  } catch (error) {
    post({ kind: "failed", message: error instanceof Error ? error.message : String(error) });
  }
});
