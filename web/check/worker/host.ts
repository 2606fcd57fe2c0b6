// Carries out the core's orders, from the journal while it lasts, and keeps the page informed.

import type { HostNews, HostOrder, HostReply, Program } from "../../views";
import type { FromWorker } from "../messages";
import type { Instance, Runtime } from "./runtime";

/** The replies after which a process would be dead. */
const FATAL = /^(late|asleep|full|too-deep|bottomless|needs)\b/;
const MOST_PRINTED = 8 << 20;
/** After this many prints in one call, the page is sent no more until the call returns. */
const PRINTS_SENT_AT_ONCE = 2000;
const COMPILING: HostNews = { news: "progress", doing: "compiling", done: 0, total: 0 };

export class Host {
  readonly #programs = new Map<number, Program>();
  readonly #instances = new Map<number, Instance>();
  #replayed = 0;
  #hasStarted = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly journal: HostReply[],
    private readonly post: (message: FromWorker) => void,
  ) {}

  carryOut(order: HostOrder): HostReply[] {
    switch (order.order) {
      case "compile":
        return [this.#isReplaying ? this.journal[this.#replayed++] : this.#compile(order.program)];
      case "start":
        this.#hasStarted = true;
        this.#programs.set(order.id, order.program);
        this.#prepare(order.id);
        return this.#run([() => this.#start(order.id)], order.milliseconds, false);
      case "answer": {
        this.#prepare(order.id);
        const calls = order.cases.map(([line, edit]) => () => this.#started(order.id).answer(line, edit));
        return this.#run(calls, order.milliseconds, order.is_heard);
      }
      case "end":
        if (this.runtime.isAlive) this.#instances.get(order.id)?.end();
        this.#instances.delete(order.id);
        this.#programs.delete(order.id);
        return [];
      case "tell":
        if (!this.#isReplaying) this.post({ kind: "news", news: order.news });
        return [];
    }
  }

  get #isReplaying(): boolean {
    return this.#replayed < this.journal.length;
  }

  #compile(program: Program): HostReply {
    // Copies are compiled in the middle of other work, which says what it is.
    if (!this.#hasStarted) this.post({ kind: "news", news: COMPILING });
    const outcome = { reply: this.runtime.compile?.(program) ?? "ready", printed: "" };
    this.post({ kind: "ran", outcome, isLast: true });
    return outcome;
  }

  /** What was only replayed is compiled here, before the page starts to count the time. */
  #prepare(id: number): void {
    if (!this.#isReplaying && !this.#instances.has(id)) this.runtime.compile?.(this.#programs.get(id) as Program);
  }

  #start(id: number): string {
    const instance = this.runtime.instantiate(this.#programs.get(id) as Program);
    this.#instances.set(id, instance);
    return instance.start();
  }

  /** An instance whose start was only replayed is started when it is first needed. */
  #started(id: number): Instance {
    if (!this.#instances.has(id)) this.#start(id);
    return this.#instances.get(id) as Instance;
  }

  #run(calls: (() => string)[], milliseconds: number, isHeard: boolean): HostReply[] {
    // A journal ends with a fatal reply, so a batch is replayed wholly or not at all.
    const isReplay = this.#isReplaying;
    if (!isReplay) this.post({ kind: "running", milliseconds });
    const outcomes: HostReply[] = [];
    for (const call of calls) {
      const outcome = isReplay ? this.journal[this.#replayed++] : this.#call(call, milliseconds, isHeard);
      const isLast = outcomes.push(outcome) === calls.length || this.#isFatal(outcome);
      if (!isReplay) this.post({ kind: "ran", outcome, isLast });
      if (isLast) break;
    }
    if (!this.runtime.isAlive) this.post({ kind: "spent" });
    return outcomes;
  }

  #isFatal({ reply }: HostReply): boolean {
    return FATAL.test(reply) || (this.runtime.diesOfACrash === true && reply.startsWith("crash"));
  }

  #call(call: () => string, milliseconds: number, isHeard: boolean): HostReply {
    let [printed, prints] = ["", 0];
    const listener = (whole: string) => {
      const text = whole.slice(0, MOST_PRINTED - printed.length);
      printed += text;
      if (text && prints++ < PRINTS_SENT_AT_ONCE) this.post({ kind: "printed", text });
    };
    const reply = this.runtime.supervise(call, milliseconds, isHeard ? listener : undefined);
    // Half of a surrogate pair is no text, and the core would refuse it.
    const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");
    return { reply: wellFormed(reply), printed: wellFormed(printed) };
  }
}
