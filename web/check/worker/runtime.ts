// What a language must do to be checked in a worker.

import type { Program } from "../../views";

/** A program with a state of its own, as a process would have. Its replies are its harness's. */
export interface Instance {
  /** Runs the top level. */
  start(): string;
  answer(line: string, edit: number): string;
  end(): void;
}

export interface Runtime {
  /** Does what takes too long to count as running, and replies `ready` or why not. It remembers the result. */
  compile?(program: Program): string;
  instantiate(program: Program): Instance;
  /** Makes one call of an instance. Its prints go to `listener`, if there is one. */
  supervise(call: () => string, milliseconds: number, listener: Listener | undefined): string;
  /** Whether an instance that has crashed can answer no more. */
  readonly diesOfACrash?: boolean;
  /** Whether it can make another call. */
  readonly isAlive: boolean;
  /** Whether it is worth keeping for another check. */
  readonly isReusable: boolean;
}

export type Listener = (text: string) => void;
