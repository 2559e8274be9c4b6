type Task = (...values: unknown[]) => void;

const later = setTimeout.bind(globalThis);
const cancel = clearTimeout.bind(globalThis);

/** Calls `task` once the promises that are under way have settled, and their rejections have been reported. */
export function whenSettled(task: () => void): void {
  later(() => later(task));
}

/** The timers of one run. As in Node.js, the run is over when none is left. */
export class Timers {
  /** The browser's handle for each timer, under the number that the solution knows. */
  private readonly waiting = new Map<number, number>();
  private count = 0;
  private isClosed = false;

  constructor(private readonly idle: () => void) {}

  /** The timer functions of Node.js. */
  globals(): object {
    const clear = (timer: number): void => {
      cancel(this.waiting.get(timer));
      this.waiting.delete(timer);
    };
    return {
      setTimeout: (task: Task, delay = 0, ...values: unknown[]) => this.add(() => task(...values), delay),
      setInterval: (task: Task, delay = 0, ...values: unknown[]) => this.add(() => task(...values), delay, true),
      setImmediate: (task: Task, ...values: unknown[]) => this.add(() => task(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  add(task: () => void, delay = 0, repeats = false, timer = ++this.count): number {
    const fire = (): void => {
      if (this.isClosed) return;
      if (repeats) this.add(task, delay, true, timer);
      else this.waiting.delete(timer);
      whenSettled(() => this.isClosed || this.waiting.size || this.idle());
      task();
    };
    this.waiting.set(timer, Number(later(fire, delay)));
    return timer;
  }

  /** No timer of this run fires after this, not even one that is set later. */
  close(): void {
    this.isClosed = true;
  }
}
