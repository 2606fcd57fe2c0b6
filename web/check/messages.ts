// What the page and the worker say to one another during a check.

import type { CheckRequest, CheckResult, HostNews, HostReply } from "../views";

export type Language = CheckRequest["language"];

export interface Job {
  module: WebAssembly.Module;
  request: CheckRequest;
  /** HostReply values from workers that had to be ended, which this one replays instead of running them. */
  journal: HostReply[];
  /** What the language runs on, by name. */
  files: Record<string, Blob>;
}

export type FromWorker =
  /** The user's code is about to be called, with this long for each call. */
  | { kind: "running"; milliseconds: number }
  /** Part of what the running call has printed, in case it never returns. */
  | { kind: "printed"; text: string }
  | { kind: "ran"; outcome: HostReply; isLast: boolean }
  /** The last call left the worker unfit for another. */
  | { kind: "spent" }
  | { kind: "news"; news: HostNews }
  | { kind: "finished"; result: CheckResult; isReusable: boolean }
  | { kind: "failed"; message: string };
