// Stops JavaScript that fills the memory, which would take the whole tab with it.
//
// No browser tells a worker how much it uses. So this estimates it, where endless loops put what
// they make: in a list, a set or a map, and in rows that they fill.

/** Far more than a judge's solutions need, and little enough for a phone. */
const MOST_BYTES = 512 << 20;
const CELL_BYTES = 8;
const OBJECT_BYTES = 64;

type Method = (this: { length?: number; size?: number }, ...given: unknown[]) => unknown;

export class MemoryGuard {
  /** Whether the current call was stopped. The code may have caught the error. */
  hasStopped = false;
  #fillable = Infinity;

  constructor() {
    const before = (owner: object, name: string, check: (count: number, item: unknown) => void) => {
      const original: Method = Reflect.get(owner, name);
      const guarded: Method = function (...given) {
        check(this?.length ?? this?.size ?? 0, given[given.length - 1]);
        return original.apply(this, given);
      };
      Reflect.set(owner, name, guarded);
    };
    const adding = (count: number, item: unknown) => count * bytesOf(item) > MOST_BYTES && this.#stop();
    before(Array.prototype, "push", adding);
    before(Set.prototype, "add", adding);
    before(Map.prototype, "set", adding);
    before(Array.prototype, "fill", (count) => (this.#fillable -= count * CELL_BYTES) < 0 && this.#stop());
  }

  /** Rows that were filled may be garbage by now. On a small input, right code does not fill so many. */
  begin(isSmall: boolean): void {
    this.hasStopped = false;
    this.#fillable = isSmall ? 2 * MOST_BYTES : Infinity;
  }

  #stop(): never {
    [this.hasStopped, this.#fillable] = [true, Infinity];
    throw new RangeError("Out of memory");
  }
}

function bytesOf(item: unknown): number {
  if (typeof item === "number") return CELL_BYTES;
  return OBJECT_BYTES + (Array.isArray(item) || ArrayBuffer.isView(item) ? (item as unknown[]).length * CELL_BYTES : 0);
}
