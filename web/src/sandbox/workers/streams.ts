import type { End, Limits, Run } from "../messages";

/** A long standard error keeps this much of its start, and as much of its end. */
const KEPT_ERROR_BYTES = 16 << 10;

/** Thrown through a solution to end its run. */
export class Stop {
  constructor(readonly end: End) {}
}

const now = performance.now.bind(performance);

/** Standard output and standard error of one run, and its clock. */
export class Streams {
  private readonly started = now();
  private output = new Uint8Array(1 << 12);
  private outputBytes = 0;
  private errorBytes = 0;
  private readonly errorDecoder = new TextDecoder();
  private errors = "";
  /** The first limit that was passed. It stands even if the solution catches the `Stop`. */
  private passed?: End;

  constructor(private readonly limits: Limits) {}

  isOutOfTime(): boolean {
    return now() - this.started > this.limits.seconds * 1000;
  }

  /** Takes bytes for descriptor 1 or 2. */
  write(descriptor: number, bytes: Uint8Array): void {
    if (descriptor === 1) {
      const end = this.outputBytes + bytes.length;
      if (end > this.limits.output_bytes) this.stop("too_much_output");
      if (end > this.output.length) {
        const larger = new Uint8Array(2 * end);
        larger.set(this.output);
        this.output = larger;
      }
      this.output.set(bytes, this.outputBytes);
      this.outputBytes = end;
    } else {
      this.errorBytes += bytes.length;
      if (this.errorBytes > this.limits.error_bytes) this.stop("too_many_errors");
      this.errors += this.errorDecoder.decode(bytes, { stream: true });
      if (this.errors.length > 4 * KEPT_ERROR_BYTES) {
        this.errors = `${this.errors.slice(0, KEPT_ERROR_BYTES)}\n…\n${this.errors.slice(-KEPT_ERROR_BYTES)}`;
      }
    }
  }

  stop(end: End): never {
    this.passed ??= end;
    throw new Stop(end);
  }

  finish(end: End): Run {
    return {
      end: this.passed ?? (this.isOutOfTime() ? "out_of_time" : end),
      output: new TextDecoder().decode(this.output.subarray(0, this.outputBytes)),
      errors: this.errors,
      seconds: (now() - this.started) / 1000,
    };
  }
}

/** Whether the engine's own stack is full. Firefox has another name for it than the others. */
export function isTooDeep(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
